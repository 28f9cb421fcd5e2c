from django.db.models import Count, Q, QuerySet

from accounts.models import User, utc_today
from matches.pairing.models import Ticket
from matches.rules.pools import POOLS
from wordgame.core.refusals import Code, Refusal

DAILY_POOLS = [pool.id for pool in POOLS.values() if pool.daily]


def waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=Ticket.Status.WAITING)


def lapsed(now: int) -> Q:
    return Q(lapses__isnull=False, lapses__lte=now) | Q(pool__in=DAILY_POOLS, day__lt=utc_today())


def waiting_by_pool() -> dict[str, int]:
    return dict(waiting().values_list("pool").annotate(Count("pk")))


def own_ticket(player: User, ticket_id: str) -> Ticket:
    ticket = Ticket.objects.select_related("match").filter(user=player, public_id=ticket_id).first()
    if ticket is None:
        raise Refusal(Code.NOT_FOUND, "You have no such ticket.")
    return ticket
