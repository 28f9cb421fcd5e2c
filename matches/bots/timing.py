"""When a bot moves. No I/O, so it can run on the event loop."""

from random import Random

from matches.play.tables import Table
from matches.rules.clocks import SECOND
from matches.solver.characters import pause_ms

# With the longest pause after it, this still ends before the match would abort itself.
LONGEST_WAIT_TO_OPEN_MS = 15 * SECOND


def level_on_move(table: Table) -> int | None:
    """None unless a bot is on move."""
    return None if table.state.turn is None else table.player(table.state.turn).bot


def pause(table: Table) -> int:
    """Every server finds the same one. Bots that have the table to themselves keep nobody waiting for the result."""
    state, level = table.state, level_on_move(table)
    if level is None or all(table.player(seat).bot for seat in state.playing):
        return 0
    return pause_ms(level, state, now=state.since, rng=Random(f"{table.id}:{state.move}"))


def due_at(table: Table) -> int:
    return table.state.since + pause(table)


def waits_for_a_person(table: Table, now: int) -> bool:
    """The first guess starts the clocks, so in a live match a bot holds it until the match has been opened."""
    state = table.state
    if state.move or not state.setup.clock.live or now >= state.since + LONGEST_WAIT_TO_OPEN_MS:
        return False
    return any(player and not player.bot and not player.opened for player in table.players)
