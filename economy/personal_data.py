from collections.abc import Collection, Iterator

from accounts.models import User
from accounts.privacy.registry import erases, exports
from economy import selectors, services


@exports("progress")
def progress(player: User) -> dict[str, object]:
    days = player.streak_days.filter(counted=True).order_by("date").values_list("date", flat=True)
    return {**selectors.standing(player)._asdict(), "streak_days": list(days)}


@exports("coin_ledger")
def ledger(player: User) -> Iterator[object]:
    return selectors.ledger(player).order_by("pk").values("created_at", "label", "coins", "xp", "balance").iterator()


@erases
def erase(player_ids: Collection[int]) -> None:
    services.forget(player_ids=player_ids)
