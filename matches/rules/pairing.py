"""Who meets whom in the ranked pools."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from matches.rules.clocks import HOUR, MINUTE, SECOND
from matches.rules.pools import POOLS

FIRST_RANGE = 100
WIDENS_BY = 50
WIDENS_EVERY_MS = 5 * SECOND
ANYONE_AFTER_MS = 60 * SECOND
LIVE_TICKET_LAPSES_MS = 30 * SECOND

ABORTS_ALLOWED = 3
ABORTS_WINDOW_MS = HOUR
BARRED_FOR_MS = 10 * MINUTE


class Seeker(NamedTuple):
    """A waiting ticket. Sorts by rating, then the longest-waiting first."""

    rating: int
    since: int
    ticket: int
    player: int
    pool: str


def reach(waited_ms: int) -> float:
    if waited_ms >= ANYONE_AFTER_MS:
        return math.inf
    return FIRST_RANGE + WIDENS_BY * (max(0, waited_ms) // WIDENS_EVERY_MS)


def pair(seekers: Iterable[Seeker], now: int, blocked: Container[tuple[int, int]] = ()) -> list[tuple[Seeker, Seeker]]:
    """The longest-waiting ticket goes first. `blocked` holds (blocker, blocked) players; either way round counts."""
    by_age = sorted(seekers, key=lambda seeker: (seeker.since, seeker.ticket))
    free: defaultdict[str, list[Seeker]] = defaultdict(list)
    live_tickets: defaultdict[int, list[Seeker]] = defaultdict(list)
    for seeker in sorted(by_age):
        free[seeker.pool].append(seeker)
        if POOLS[seeker.pool].clock.live:
            live_tickets[seeker.player].append(seeker)

    pairs = []
    gone: set[Seeker] = set()
    for seeker in by_age:
        if seeker in gone:
            continue
        opponent = _nearest(free[seeker.pool], seeker, reach(now - seeker.since), blocked)
        if opponent is None:
            continue
        pairs.append((seeker, opponent))
        live = POOLS[seeker.pool].clock.live
        for used in [*live_tickets[seeker.player], *live_tickets[opponent.player]] if live else (seeker, opponent):
            gone.add(used)
            del free[used.pool][bisect_left(free[used.pool], used)]
    return pairs


def barred_until(aborts: Iterable[int]) -> int | None:
    """The end of the bar that a player's latest ranked abort earned, if it earned one."""
    latest = sorted(aborts)[-ABORTS_ALLOWED:]
    if len(latest) == ABORTS_ALLOWED and latest[-1] - latest[0] < ABORTS_WINDOW_MS:
        return latest[-1] + BARRED_FOR_MS
    return None


def _nearest(pool: list[Seeker], seeker: Seeker, limit: float, blocked: Container[tuple[int, int]]) -> Seeker | None:
    def first_among(indexes: range) -> Seeker | None:
        for other in map(pool.__getitem__, indexes):
            if abs(other.rating - seeker.rating) > limit:
                break
            players = (seeker.player, other.player)
            if other.player != seeker.player and players not in blocked and players[::-1] not in blocked:
                return other
        return None

    def start_of(rating: int) -> int:
        return bisect_left(pool, rating, key=lambda other: other.rating)

    above = first_among(range(start_of(seeker.rating), len(pool)))
    below = first_among(range(start_of(seeker.rating) - 1, -1, -1))
    if below:  # of those on that rating, take the longest-waiting
        below = first_among(range(start_of(below.rating), len(pool)))
    found = [other for other in (above, below) if other]
    return min(found, key=lambda other: (abs(other.rating - seeker.rating), other.since, other.ticket), default=None)
