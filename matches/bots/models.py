from django.db import models

from matches.play.models import Match


class Turn(models.Model):
    """Exists only while a bot is on move, so that looking for missed turns reads no other match."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.BigIntegerField(db_index=True)  # in game time

    def __str__(self) -> str:
        return f"A bot's turn in match {self.pk}"
