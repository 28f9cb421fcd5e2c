"""Each of these joins its caller's transaction, so that a payment and what it is for stand or fall together."""

from collections.abc import Collection
from datetime import date, datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from economy import rules, selectors, streak
from economy.models import Entry, StreakDay, Wallet
from wordgame.core.refusals import Code, Refusal, invalid


@transaction.atomic
def post(*, player_id: int, cause: str, label: str, coins: int, xp: int = 0) -> Wallet:
    """Changes a wallet, once for each cause. Negative `coins` are spent."""
    if abs(coins) > rules.LARGEST_TRANSACTION:
        raise invalid("coins", f"No single transaction may exceed {rules.LARGEST_TRANSACTION:,} coins.")
    wallet, _ = Wallet.objects.select_for_update().get_or_create(player_id=player_id)
    if Entry.objects.filter(cause=cause).exists():
        return wallet
    if wallet.coins + coins < 0:
        raise Refusal(Code.INSUFFICIENT_COINS, f"That costs {-coins} coins, and you have {wallet.coins}.")
    wallet.coins += coins
    wallet.xp += xp
    wallet.save()
    Entry.objects.create(player_id=player_id, cause=cause, label=label, coins=coins, xp=xp, balance=wallet.coins)
    return wallet


def pay(*, player_id: int, cause: str, label: str, reward: rules.Reward) -> int | None:
    """Returns the level that the reward took the player to, if it is a new one."""
    if not reward.earnings:
        return None
    xp = post(player_id=player_id, cause=cause, label=label, coins=reward.coins, xp=reward.xp).xp
    return rules.level(xp) if rules.level(xp) > rules.level(xp - reward.xp) else None


def begin_day(*, player: User, on: date) -> datetime:
    """Records a Daily begun on its own date, and returns the instant by which it must be finished to count."""
    until = streak.counts_until(on, player.time_zone)
    day, new = StreakDay.objects.get_or_create(player=player, date=on, defaults={"counts_until": until})
    if not new and (day.counts_until is None or day.counts_until < until):
        StreakDay.objects.filter(pk=day.pk).update(counts_until=until)
    return until


def finish_day(*, player_id: int, on: date, at: datetime, counts_until: datetime) -> None:
    if at <= counts_until:
        StreakDay.objects.filter(player_id=player_id, date=on, counted=False).update(counted=True)


def change_zone(player: User, new_zone: str) -> None:
    days = selectors.streak_days(player)
    changes = streak.after_zone_change(days, old_zone=player.time_zone, new_zone=new_zone, now=timezone.now())
    StreakDay.objects.bulk_create(
        [StreakDay(player=player, date=on, **day._asdict()) for on, day in changes.items()],
        update_conflicts=True,
        unique_fields=["player", "date"],
        update_fields=["skipped", "ends_run"],
    )


def forget(*, player_ids: Collection[int]) -> None:
    for model in (Entry, Wallet, StreakDay):
        model._default_manager.filter(player_id__in=player_ids).delete()
