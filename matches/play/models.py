from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from matches.rules.match import RULES_VERSION, Status
from wordgame.core.models import Public


class Match(Public):
    """What was agreed, and what queries need. The match itself is the replay of its events."""

    pool = models.CharField(max_length=20, blank=True, help_text="Empty when unranked.")
    mode = models.CharField(max_length=2)
    length = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8)
    hard = models.BooleanField()
    clock = models.CharField(max_length=7)
    size = models.PositiveSmallIntegerField("seats")
    answers = models.TextField(editable=False)  # separated by spaces
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    lobby = models.BooleanField(default=False, help_text="Listed for anyone to join and watch.")
    origin = models.CharField(max_length=12, blank=True, help_text="The feature that follows this match, if any.")
    creator = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    previous = models.ForeignKey("self", models.PROTECT, null=True, related_name="rematches", db_index=False)
    created_at = models.DateTimeField(default=timezone.now)
    began = models.BigIntegerField(editable=False)  # `created_at` in game time

    status = models.CharField(max_length=8, choices=[(status.value, status.value) for status in Status])
    version = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True)
    deadline = models.BigIntegerField(null=True, editable=False)  # in game time
    winner = models.PositiveSmallIntegerField(null=True)
    reason = models.CharField(max_length=11, blank=True)
    settled_at = models.DateTimeField(null=True)
    fault = models.CharField(max_length=200, blank=True, help_text="Why it is disputed.")
    # Moderators' corrections. The log stays as it was played.
    ruling = models.CharField(max_length=4, blank=True, help_text="The seats that a moderator put top of a dispute.")
    voided = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="match_deadlines"),
            models.Index(fields=["status", "id"], name="match_by_status"),
            models.Index(fields=["id"], condition=Q(voided=True), name="voided_matches"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["previous"], condition=Q(previous__isnull=False) & ~Q(status="aborted"), name="one_rematch"
            )
        ]

    def __str__(self) -> str:
        return self.public_id


class Seat(models.Model):
    """A seat that is taken, or kept for someone who has yet to join."""

    class Outcome(models.TextChoices):
        OPEN = "open"
        WIN = "win"
        DRAW = "draw"
        LOSS = "loss"
        NONE = "none", "Aborted, disputed or voided"

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="In playing order, from 0.")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats", db_index=False)
    bot = models.PositiveSmallIntegerField(null=True, help_text="The level, if a bot sits here.")
    founding = models.BooleanField(help_text="Taken when the match was made, without a join.")
    opened = models.BooleanField(default=False, help_text="The player has seen this ranked match.")

    outcome = models.CharField(max_length=4, choices=Outcome, default=Outcome.OPEN)
    points = models.PositiveIntegerField(default=0)
    rating = models.IntegerField(null=True, help_text="Before the match.")
    rating_change = models.IntegerField(null=True)
    aborted_at = models.BigIntegerField(null=True, editable=False)  # when this seat caused a ranked abort, in game time

    class Meta:
        ordering = ("number",)
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["user", "match"], name="one_seat_per_player"),
        ]
        indexes = [
            models.Index(fields=["user", "match"], condition=Q(outcome="open"), name="open_seats"),
            models.Index(fields=["user", "match"], condition=Q(outcome="none"), name="seats_without_result"),
            models.Index(fields=["user", "aborted_at"], condition=Q(aborted_at__isnull=False), name="ranked_aborts"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Event(models.Model):
    """The append-only log. Its key decides every race: of two commands for one version, one is stored."""

    pk = models.CompositePrimaryKey("match_id", "version")
    match = models.ForeignKey(Match, models.CASCADE, related_name="events", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=8)
    seat = models.PositiveSmallIntegerField(null=True)
    at = models.BigIntegerField()  # in game time
    word = models.CharField(max_length=20, blank=True)
    marks = models.CharField(max_length=20, blank=True)
    points = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.kind} at version {self.version}"
