from collections.abc import Collection

from allauth.account.models import EmailAddress
from django.db.models import Q, QuerySet

from accounts.models import User
from accounts.notices.models import Notice, Subscription

# Conditions under which a notice has been overtaken by events, and so counts as read. Deciding that as the inbox is
# read spares the event itself, such as a guess, a query.
overtaken: list[Q] = []


def inbox(player: User) -> QuerySet[Notice]:
    return Notice.objects.filter(user=player)


def unread(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return notices.filter(*(~condition for condition in overtaken), opened=False)


def is_subscribed(player: User) -> bool:
    return Subscription.objects.filter(user=player).exists()


def verified_address(player: User) -> str | None:
    return _verified().filter(user=player).values_list("email", flat=True).first()


def subscribers_addresses(user_ids: Collection[int]) -> dict[int, str]:
    wanted = _verified().filter(user__in=user_ids, user__is_active=True, user__subscription__isnull=False)
    return dict(wanted.reverse().values_list("user_id", "email"))


def _verified() -> QuerySet[EmailAddress]:
    """A player's primary address comes first."""
    addresses: QuerySet[EmailAddress] = EmailAddress.objects.filter(verified=True).order_by("-primary", "pk")
    return addresses
