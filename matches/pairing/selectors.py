from collections.abc import Iterable

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Count, Q, QuerySet

from accounts.models import User, utc_today
from matches.pairing.models import Ticket
from matches.play.models import Match
from matches.rules.pools import POOLS
from wordgame.core.database import placeholders, select
from wordgame.core.refusals import Code, Refusal

_OUTCOMES = """
    SELECT ticket.id, ticket.status, m.id, m.public_id
    FROM pairing_ticket ticket LEFT JOIN play_match m ON m.id = ticket.match_id WHERE ticket.id IN {}
"""
DAILY_POOLS = [pool.id for pool in POOLS.values() if pool.daily]


def waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=Ticket.Status.WAITING)


def lapsed(now: int) -> Q:
    return Q(lapses__isnull=False, lapses__lte=now) | Q(pool__in=DAILY_POOLS, day__lt=utc_today())


def waiting_by_pool() -> dict[str, int]:
    return dict(waiting().values_list("pool").annotate(Count("pk")))


def refresh(tickets: Iterable[Ticket]) -> None:
    """Reads these tickets' status and match again, in one query."""
    by_pk = {ticket.pk: ticket for ticket in tickets}
    for pk, status, match_pk, match_id in select(_OUTCOMES.format(placeholders(len(by_pk))), list(by_pk)):
        by_pk[pk].status = status
        by_pk[pk].match = (
            Match.from_db(DEFAULT_DB_ALIAS, ["id", "public_id"], [match_pk, match_id]) if match_pk else None
        )


def own_ticket(player: User, ticket_id: str) -> Ticket:
    ticket = Ticket.objects.select_related("match").filter(user=player, public_id=ticket_id).first()
    if ticket is None:
        raise Refusal(Code.NOT_FOUND, "You have no such ticket.")
    return ticket
