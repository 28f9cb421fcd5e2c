from collections.abc import Collection, Iterable

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Count, QuerySet

from accounts.models import User, utc_today
from matches.pairing.models import Ticket
from matches.play.models import Match
from matches.rules.pools import POOLS
from wordgame.core.database import as_model, columns_of, placeholders, select, select_among
from wordgame.core.refusals import Code, Refusal

DAILY_POOLS = [pool.id for pool in POOLS.values() if pool.daily]

# Every arrival runs these, holding the queue's lock.
_OUTCOMES = """
    SELECT ticket.id, ticket.status, m.id, m.public_id
    FROM pairing_ticket ticket LEFT JOIN play_match m ON m.id = ticket.match_id WHERE ticket.id IN {}
"""
_OF_PLAYERS = f"SELECT {columns_of(Ticket, 't')} FROM pairing_ticket t WHERE status = 'waiting' AND user_id IN {{}}"
_IN_POOLS = """
    SELECT ticket.id, user_id, pool, since, username
    FROM pairing_ticket ticket JOIN accounts_user player ON player.id = user_id WHERE status = 'waiting' AND pool IN {}
"""
_LAPSED = f"""
    SELECT id FROM pairing_ticket
    WHERE status = 'waiting' AND (lapses <= %s OR pool IN {placeholders(len(DAILY_POOLS))} AND day < %s)
"""


def waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=Ticket.Status.WAITING)


def waiting_of(user_ids: Collection[int]) -> list[Ticket]:
    return [as_model(Ticket, row) for row in select_among(_OF_PLAYERS, user_ids)]


def waiting_in(pools: Collection[str]) -> list[tuple[int, int, str, int, str]]:
    """Each ticket's key, user id, pool and `since`, and its player's name."""
    return select_among(_IN_POOLS, pools)


def lapsed(now: int) -> list[int]:
    """The keys of the waiting tickets whose player has gone, or whose ranked Daily is over."""
    return [pk for (pk,) in select(_LAPSED, [now, *DAILY_POOLS, utc_today().isoformat()])]


def waiting_by_pool() -> dict[str, int]:
    return dict(waiting().values_list("pool").annotate(Count("pk")))


def refresh(tickets: Iterable[Ticket]) -> None:
    """Reads these tickets' status and match again, in one query."""
    by_pk = {ticket.pk: ticket for ticket in tickets}
    for pk, status, match_pk, match_id in select_among(_OUTCOMES, by_pk):
        by_pk[pk].status = status
        by_pk[pk].match = (
            Match.from_db(DEFAULT_DB_ALIAS, ["id", "public_id"], [match_pk, match_id]) if match_pk else None
        )


def own_ticket(player: User, ticket_id: str) -> Ticket:
    ticket = Ticket.objects.select_related("match").filter(user=player, public_id=ticket_id).first()
    if ticket is None:
        raise Refusal(Code.NOT_FOUND, "You have no such ticket.")
    return ticket
