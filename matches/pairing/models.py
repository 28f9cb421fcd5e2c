from django.db import models
from django.db.models import Q

from accounts.models import User, utc_today
from matches.play.models import Match
from wordgame.core.models import Public


class Ticket(Public):
    """A player's wish for a match in one pool."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PAIRED = "paired"
        CANCELLED = "cancelled"

    user = models.ForeignKey(User, models.CASCADE, related_name="tickets", db_index=False)
    pool = models.CharField(max_length=20)
    status = models.CharField(max_length=9, choices=Status, default=Status.WAITING)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="tickets")
    day = models.DateField(default=utc_today, help_text="The UTC date on which it was taken.")
    # Both in game time. Only a live ticket lapses.
    since = models.BigIntegerField(editable=False)
    lapses = models.BigIntegerField(null=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pool", "user"], condition=Q(status="waiting"), name="one_waiting_ticket")
        ]
        indexes = [models.Index(fields=["user", "status", "day"], name="tickets_by_player")]

    def __str__(self) -> str:
        return f"{self.status} in {self.pool}"
