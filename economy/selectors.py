from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from economy import rules, streak
from economy.models import Entry, StreakDay, Wallet


class Standing(NamedTuple):
    today: date
    coins: int
    xp: int
    level: int
    streak: int
    best_streak: int


def standing(player: User) -> Standing:
    now = timezone.now()
    wallet = Wallet.objects.filter(pk=player.pk).first() or Wallet()
    days = streak_days(player)
    on = streak.today(zone=player.time_zone, now=now, last_begun=streak.last_begun(days))
    running = streak.current(days, today=on, now=now)
    return Standing(on, wallet.coins, wallet.xp, rules.level(wallet.xp), running, streak.best(days))


def balance(player_id: int) -> int:
    return next(iter(Wallet.objects.filter(pk=player_id).values_list("coins", flat=True)), 0)


def today(player: User) -> date:
    """The date of the player's Daily."""
    begun = player.streak_days.filter(counts_until__isnull=False).order_by("-date").values_list("date", flat=True)
    return streak.today(zone=player.time_zone, now=timezone.now(), last_begun=begun.first())


def streak_days(player: User) -> streak.Days:
    rows = StreakDay.objects.filter(player=player).values_list("date", *streak.Day._fields)
    return {on: streak.Day(*day) for on, *day in rows}


def skipped_dates(player: User) -> set[date]:
    return set(player.streak_days.filter(skipped=True).values_list("date", flat=True))


def ledger(player: User) -> QuerySet[Entry]:
    return Entry.objects.filter(player=player)
