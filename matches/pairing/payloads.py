from typing import Annotated, Literal, TypedDict, cast

from accounts.models import User
from matches.pairing import selectors
from matches.pairing.models import Ticket
from matches.ratings.selectors import ratings_of
from matches.rules.clocks import Pace
from matches.rules.options import Mode
from matches.rules.pools import POOLS

TicketStatus = Literal["waiting", "paired", "cancelled"]


class PoolPayload(TypedDict):
    id: str
    name: str
    mode: Mode
    clock: str
    pace: Pace
    hard: bool
    daily: bool
    waiting: Annotated[int, "How many tickets wait."]
    rating: Annotated[int | None, "Yours, once you have one."]


class TicketPayload(TypedDict):
    id: str
    pool: str
    status: TicketStatus
    match: Annotated[str | None, "Its id, once paired."]
    waited_ms: int


def pool_payloads(player: User | None) -> list[PoolPayload]:
    waiting = selectors.waiting_by_pool()
    ratings = ratings_of(player) if player else {}
    return [
        {
            "id": pool.id,
            "name": pool.name,
            "mode": pool.mode,
            "clock": pool.clock.id,
            "pace": pool.clock.pace,
            "hard": pool.hard,
            "daily": pool.daily,
            "waiting": waiting.get(pool.id, 0),
            "rating": ratings[pool.id].rating if pool.id in ratings else None,
        }
        for pool in POOLS.values()
    ]


def ticket_payload(ticket: Ticket, now: int) -> TicketPayload:
    return {
        "id": ticket.public_id,
        "pool": ticket.pool,
        "status": cast(TicketStatus, ticket.status),
        "match": ticket.match.public_id if ticket.match else None,
        "waited_ms": max(0, now - ticket.since),
    }
