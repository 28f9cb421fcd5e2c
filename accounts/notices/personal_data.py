from collections.abc import Collection

from django.db.models import Q

from accounts.models import User
from accounts.notices import payloads, selectors
from accounts.notices.models import Notice, Subscription
from accounts.privacy.registry import erases, exports


@exports("notices")
def notices(player: User) -> dict[str, object]:
    inbox = list(selectors.inbox(player).order_by("created_at"))
    return {"by_email": selectors.is_subscribed(player), "inbox": payloads.notice_payloads(inbox)}


@erases
def erase(player_ids: Collection[int]) -> None:
    """What they sent goes too, since it names them."""
    Notice.objects.filter(Q(user__in=player_ids) | Q(sender__in=player_ids)).delete()
    Subscription.objects.filter(user__in=player_ids).delete()
