"""Takes the bots' turns: a task on the event loop for each, which waits for the solver, the pause and the writer.

The server that stores a change takes the turn that follows it. Any server takes a turn that is late, and if two do,
the log's key lets one of them through.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from django.db import transaction

from matches.bots import selectors, services, timing
from matches.play import listeners, writer
from matches.play import selectors as play
from matches.play.commits import TABLES
from matches.play.decisions import Intent, decide
from matches.play.tables import Change, Table
from matches.rules.match import Kind
from matches.solver.positions import position_of
from matches.solver.processes import Busy, SolverProcess
from matches.words import lists
from wordgame.core import broadcast, clock, threads
from wordgame.core.database import OUTAGES
from wordgame.core.refusals import Refusal

LATE_AFTER_MS = 250
_LOOK_AGAIN_SECONDS = 0.25
_FOUND = "bots.found"  # to this server: tables that no commit of its own announces

# Not shared with the reviews, so that no number of those can cost a bot its clock.
SOLVER = SolverProcess("bots", places=256, niceness=5)

_taking: set[tuple[int, int, int | None]] = set()  # each a match's primary key, its move and the seat


def take_late_turns() -> None:
    """Picks up after a restart, a lost server, a full queue, or a change made outside any server."""
    late = selectors.matches_due(by=clock.now() - LATE_AFTER_MS)
    in_hand = {pk for pk, _, _ in _taking.copy()}
    if tables := play.tables([pk for pk in late if pk not in in_hand]):
        broadcast.here(_FOUND, tables)


@broadcast.on(TABLES)
@broadcast.on(_FOUND)
async def _begin_turns(tables: Sequence[Table]) -> None:
    for table in tables:
        if (level := timing.level_on_move(table)) and _turn_of(table) not in _taking:
            _taking.add(_turn_of(table))
            threads.spawn(_take_turn(table, level))


async def _take_turn(table: Table, level: int) -> None:
    try:
        with suppress(Busy, *OUTAGES):  # the turn stays noted, and will be found late
            position = position_of(table.state, table.options.difficulty)
            withdrawn = lists.withdrawn(position.length)
            choice = asyncio.wrap_future(SOLVER.submit("choose_word", level, position, Random(), withdrawn))
            word, _ = await asyncio.gather(choice, _seem_to_think(table))
            await _play(table, Intent(Kind.GUESS, word, table.state.move) if word else Intent(Kind.RESIGN))
    finally:
        _taking.discard(_turn_of(table))


async def _seem_to_think(table: Table) -> None:
    latest, start = table, table.state.since
    while latest.state.is_open and timing.waits_for_a_person(latest, clock.now()):
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        latest, start = await threads.run(partial(play.table, table.id)), clock.now()
    await asyncio.sleep((start + timing.pause(table) - clock.now()) / 1000)


async def _play(table: Table, intent: Intent) -> None:
    now = clock.now()
    with suppress(Refusal):
        change = decide(table, table.state.turn, intent, now)
        if change and await writer.write(change):
            return
    await threads.run(partial(services.act, seen=table, intent=intent, now=now))


def _turn_of(table: Table) -> tuple[int, int, int | None]:
    return table.pk, table.state.move, table.state.turn


def _on_create(tables: Sequence[Table]) -> None:
    if opened_by_bots := [table for table in tables if timing.level_on_move(table)]:
        services.note_turns(opened_by_bots)
        transaction.on_commit(partial(broadcast.here, _FOUND, opened_by_bots))


def _on_change(changes: Sequence[Change]) -> None:
    services.note_turns([change.after for change in changes if play.has_bots(change.after)])


listeners.on_create.append(_on_create)
listeners.on_change.append(_on_change)
