from django.db import models

from accounts.models import User
from matches.rules import elo
from wordgame.core.models import Ledger

LEADERBOARD_ORDER = ("-rating", "-games", "-peak", "-played_at", "user_id")


class Rating(models.Model):
    """Where a player's ledger in one pool has brought them. It exists from their first settled game."""

    user = models.ForeignKey(User, models.PROTECT, related_name="ratings", db_index=False)
    pool = models.CharField(max_length=20)
    rating = models.IntegerField(default=elo.START)
    peak = models.IntegerField(default=elo.START)
    games = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "pool"], name="one_rating_per_pool")]
        indexes = [models.Index(fields=["pool", *LEADERBOARD_ORDER], name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.rating} in {self.pool}"

    @property
    def provisional(self) -> bool:
        return elo.is_provisional(self.games)


class RatingEntry(Ledger):
    class Kind(models.TextChoices):
        GAME = "game"
        VOID = "void"
        REFUND = "refund"

    kind = models.CharField(max_length=6, choices=Kind, default=Kind.GAME)
    user = models.ForeignKey(User, models.PROTECT, related_name="rating_entries", db_index=False)
    pool = models.CharField(max_length=20)
    match = models.ForeignKey("play.Match", models.PROTECT, related_name="rating_entries")
    before = models.IntegerField()
    after = models.IntegerField()
    change = models.IntegerField()
    expected = models.FloatField(null=True, help_text="Empty in a correction, as K is.")
    k = models.PositiveSmallIntegerField(null=True)

    class Meta:
        verbose_name_plural = "rating ledger"
        indexes = [
            models.Index(fields=["user", "pool", "id"], name="ledger_by_player"),
            models.Index(fields=["id"], condition=models.Q(kind="void") | models.Q(kind="refund"), name="corrections"),
        ]
        constraints = [
            models.CheckConstraint(condition=models.Q(after=models.F("before") + models.F("change")), name="adds_up")
        ]

    def __str__(self) -> str:
        return f"{self.change:+} in {self.pool}"
