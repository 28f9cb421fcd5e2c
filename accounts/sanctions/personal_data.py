from collections.abc import Collection

from accounts.models import User
from accounts.privacy.registry import erases, exports
from accounts.sanctions.models import Sanction
from accounts.sanctions.payloads import sanction_payload


@exports("sanctions")
def sanctions(player: User) -> list[dict[str, object]]:
    return [{**sanction_payload(each), "old_name": each.old_name} for each in player.sanctions.order_by("pk")]


@erases
def erase(player_ids: Collection[int]) -> None:
    """That there was a sanction explains the refunds made after it, so only its words go."""
    Sanction.objects.filter(player__in=player_ids).update(reason="", old_name="")
