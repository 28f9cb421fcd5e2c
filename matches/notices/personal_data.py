from collections.abc import Collection

from accounts.notices.models import Notice
from accounts.privacy.registry import erases
from matches.play.models import Seat


@erases
def erase(player_ids: Collection[int]) -> None:
    """Their opponents' notices of their matches name them."""
    at_their_tables = Seat.objects.filter(match__seats__user__in=player_ids)
    topics = at_their_tables.values("match__public_id")
    Notice.objects.filter(user__in=at_their_tables.values("user"), topic__in=topics).delete()
