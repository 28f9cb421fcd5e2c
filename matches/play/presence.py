"""Who is at which match, across all servers. Held in memory only; every server keeps a whole copy."""

from collections.abc import Iterable

from matches.play.tables import Table
from matches.rules.clocks import CLAIM_WHEN_GONE_MS, HOST_GONE_MS
from matches.rules.moves import claimable_at
from wordgame.core import broadcast, clock

Place = tuple[str, int]  # a match's id and a user's
_SEEN = "presence.seen"

# Written on the event loop, read from any thread.
_servers_holding: dict[Place, set[str]] = {}
_last_seen: dict[Place, int] = {}
# Nobody counts as gone for longer than this server has been listening without a break.
_listening_since = 0


def has_open(place: Place) -> bool:
    return place in _servers_holding


def is_present(table: Table, seat: int) -> bool:
    player = table.player(seat)
    return player.user_id is None or (table.id, player.user_id) in _servers_holding


def is_waiting(place: Place, *, since: int, now: int) -> bool:
    """Whether the host of a match that was made at `since` is still there to see it begin."""
    return place in _servers_holding or now - max(since, _last_seen.get(place, 0)) < HOST_GONE_MS


def claim_in(table: Table, now: int) -> int | None:
    """How long until the others may claim against the seat on move. None while there is no such prospect."""
    state = table.state
    if state.turn is None or state.move == 0:
        return None
    last_seen = now
    if state.setup.clock.live:
        if is_present(table, state.turn):
            return None
        own_last = next((command for command in reversed(state.log) if command.seat == state.turn), state.log[0])
        heard = _last_seen.get((table.id, table.player(state.turn).user_id or 0), 0)
        last_seen = max(own_last.at, heard, _listening_since)
    at = claimable_at(state, last_seen=last_seen)
    return None if at is None else max(0, at - now)


def note_request(place: Place, now: int) -> None:
    """A player without a socket is still there as long as they keep asking."""
    _last_seen[place] = now
    broadcast.elsewhere(_SEEN, [*place, now])


@broadcast.on(_SEEN)
async def _note_remote_request(seen: tuple[str, int, int]) -> None:
    _last_seen[seen[0], seen[1]] = seen[2]


def update(server: str, place: Place, *, present: bool) -> bool:
    """Returns whether that changed the answer for the place as a whole."""
    was_present = place in _servers_holding
    if present:
        _servers_holding.setdefault(place, set()).add(server)
    elif was_present:
        _servers_holding[place].discard(server)
        if not _servers_holding[place]:
            _last_seen[place] = clock.now()
            del _servers_holding[place]
    return was_present != (place in _servers_holding)


def held_by(server: str) -> set[Place]:
    return {place for place, servers in _servers_holding.items() if server in servers}


def replace(server: str, places: Iterable[Place]) -> list[Place]:
    """Takes a server's whole list, and returns the places that changed."""
    wanted = set(places)
    return [place for place in held_by(server) ^ wanted if update(server, place, present=place in wanted)]


def start_listening() -> None:
    global _listening_since
    _listening_since = clock.now()


def forget_the_long_gone() -> None:
    horizon = clock.now() - CLAIM_WHEN_GONE_MS
    for place, seen in _last_seen.copy().items():
        if seen < horizon and _last_seen.get(place) == seen:
            del _last_seen[place]
