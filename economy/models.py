from django.db import models

from accounts.models import User
from economy.rules import LARGEST_TRANSACTION
from wordgame.core.models import Ledger


class Wallet(models.Model):
    """The sums of a player's ledger. A player who has earned nothing has none."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="wallet")
    coins = models.PositiveIntegerField(default=0)
    xp = models.PositiveIntegerField("XP", default=0)

    def __str__(self) -> str:
        return f"{self.coins} coins, {self.xp} XP"


class Entry(Ledger):
    """One change to a wallet."""

    player = models.ForeignKey(User, models.CASCADE, related_name="coin_entries")
    label = models.CharField(max_length=80)
    coins = models.IntegerField()
    xp = models.PositiveIntegerField("XP", default=0)
    balance = models.PositiveIntegerField(help_text="Coins after this change.")

    class Meta:
        verbose_name = "coin ledger row"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(coins__range=(-LARGEST_TRANSACTION, LARGEST_TRANSACTION)), name="coins_within_limit"
            )
        ]

    def __str__(self) -> str:
        return f"{self.label}: {self.coins:+}"


class StreakDay(models.Model):
    """A stored `streak.Day`."""

    player = models.ForeignKey(User, models.CASCADE, related_name="streak_days", db_index=False)
    date = models.DateField()
    counts_until = models.DateTimeField(null=True, help_text="Set once a Daily is begun on the day.")
    counted = models.BooleanField(default=False)
    skipped = models.BooleanField(default=False, help_text="Passed over by a change of zone.")
    ends_run = models.BooleanField(default=False, help_text="The streak had lapsed when the player moved west.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "date"], name="one_streak_day_per_date")]

    def __str__(self) -> str:
        return self.date.isoformat()
