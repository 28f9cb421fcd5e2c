from datetime import date

from django.db import models

from accounts.models import User
from matches.rules.options import Difficulty, Mode
from matches.rules.solo import PLAYED_OUT, Status
from wordgame.core.models import Public

MODES = [(mode.value, mode.upper()) for mode in Mode]


def daily_name(on: date, mode: str) -> str:
    return f"Daily {mode.upper()} of {on.day} {on:%b %Y}"


class Kind(models.TextChoices):
    PRACTICE = "practice"
    DAILY = "daily"


class Game(Public):
    """`answers` and `steps` are the game; the columns after them are what queries need of it."""

    player = models.ForeignKey(User, models.CASCADE, related_name="solo_games")
    date = models.DateField(null=True, help_text="A Daily's date; empty for Practice.")
    mode = models.CharField(max_length=2, choices=MODES)
    difficulty = models.CharField(max_length=8, choices=[(each.value, each.title()) for each in Difficulty])
    hard = models.BooleanField("Hard Mode")
    answers = models.TextField()
    steps = models.JSONField(default=list)

    status = models.CharField(
        max_length=15,
        choices=[(each.value, each.replace("_", " ").capitalize()) for each in Status],
        default=Status.ACTIVE.value,
    )
    guesses = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)
    counts_until = models.DateTimeField(null=True, help_text="When a Daily begun on its date stops counting.")
    lapses_at = models.BigIntegerField(null=True, help_text="In game time, while an extra guess is on offer.")
    level_reached = models.PositiveIntegerField(null=True, help_text="Set if the reward brought a new level.")
    from_link = models.BooleanField(default=False, help_text="Has a friend's words, and pays nothing.")
    source = models.ForeignKey("self", models.SET_NULL, null=True, related_name="followers", db_index=False)

    class Meta:
        verbose_name = "Solo game"
        constraints = [
            models.UniqueConstraint(fields=["player", "date", "mode"], name="one_daily_per_date_and_mode"),
            models.UniqueConstraint(fields=["source", "player"], name="one_game_per_link"),
        ]
        indexes = [
            models.Index(fields=["lapses_at"], condition=models.Q(lapses_at__isnull=False), name="solo_lapses"),
            models.Index(fields=["player", "id"], condition=models.Q(ended_at__isnull=True), name="open_solo_games"),
            models.Index(fields=["player", "status", "id"], name="solo_by_status"),
            # Holds all that a player's statistics read.
            models.Index(fields=["player", "mode", "status", "guesses", "date"], name="solo_results"),
        ]

    def __str__(self) -> str:
        return daily_name(self.date, self.mode) if self.date else f"Practice {self.mode.upper()}"

    @property
    def kind(self) -> Kind:
        return Kind.DAILY if self.date else Kind.PRACTICE

    @property
    def has_link(self) -> bool:
        return self.date is None and self.status in PLAYED_OUT

    @property
    def reward_cause(self) -> str:
        return f"reward:{self.public_id}"

    def purchase_cause(self, version: int) -> str:
        return f"purchase:{self.public_id}:{version}"


class DailyWords(models.Model):
    """Drawn when the first player begins that Daily."""

    date = models.DateField()
    mode = models.CharField(max_length=2, choices=MODES)
    answers = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "mode"], name="one_set_of_words_per_daily")]

    def __str__(self) -> str:
        return daily_name(self.date, self.mode)


class Unlock(models.Model):
    """A past Daily that a player has paid for."""

    player = models.ForeignKey(User, models.CASCADE, related_name="unlocks", db_index=False)
    date = models.DateField()
    mode = models.CharField(max_length=2, choices=MODES)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "date", "mode"], name="one_unlock_per_daily")]

    def __str__(self) -> str:
        return daily_name(self.date, self.mode)

    @property
    def cause(self) -> str:
        return f"unlock:{self.player.public_id}:{self.date}:{self.mode}"
