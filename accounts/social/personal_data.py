from collections.abc import Collection

from django.db.models import F, Q

from accounts.models import User
from accounts.privacy.registry import erases, exports
from accounts.social.models import Block, Follow


@exports("players")
def players(player: User) -> dict[str, object]:
    """Who follows or blocks this player is those players' own business."""
    return {
        key: list(tie.objects.filter(owner=player).order_by("pk").values("since", name=F("target__username")))
        for key, tie in (("following", Follow), ("blocked", Block))
    }


@erases
def erase(player_ids: Collection[int]) -> None:
    for tie in (Follow, Block):
        tie.objects.filter(Q(owner__in=player_ids) | Q(target__in=player_ids)).delete()
