from django.db import models
from django.utils import timezone

from accounts.models import User
from clubs.ladders.models import Ladder, Revision
from matches.play.models import Match
from wordgame.core.models import Public


class Result(Public):
    """A game that someone typed in. It becomes one of the ladder's games when it is confirmed."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        CONFIRMED = "confirmed"
        REJECTED = "rejected"

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="results", db_index=False)
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    entry = models.JSONField()
    status = models.CharField(max_length=9, choices=Status, default=Status.WAITING)
    decider = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["ladder", "status"], name="results_by_status")]

    def __str__(self) -> str:
        return self.public_id


class ClubMatch(models.Model):
    """A match on this server that counts for a ladder."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="matches")
    players = models.JSONField(help_text="The ladder's players, seat by seat.")

    class Meta:
        verbose_name_plural = "club matches"

    def __str__(self) -> str:
        return str(self.match)
