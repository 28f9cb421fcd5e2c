from collections.abc import Collection

from django.db.models import F

from accounts.models import User
from accounts.privacy.registry import erases, exports
from clubs.membership.services import leave_every_club


@exports("clubs")
def clubs(player: User) -> list[object]:
    return list(player.memberships.order_by("pk").values("role", "joined_at", name=F("club__name")))


@erases
def erase(player_ids: Collection[int]) -> None:
    leave_every_club(user_ids=player_ids)
