"""Matches played through the rules from time zero, so that any players at any time can be given their logs."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from matches.play.replay import Entry
from matches.play.tables import guessed_row
from matches.rules import moves
from matches.rules.clocks import CLOCKS, SECOND, Clock
from matches.rules.match import Command, Kind, Match, Status, begin
from matches.rules.options import Difficulty, Options, choose_options
from matches.rules.pools import POOLS, Pool
from matches.words import lists
from wordgame.synthetic.guessing import plausible_guess


class Format(NamedTuple):
    options: Options
    clock: Clock
    weight: float  # how often it is played
    pool: str = ""
    size: int = 2
    bots: bool = False


class Script(NamedTuple):
    end: Match
    entries: list[Entry]
    host: int | None  # the only founding seat of a match that others joined


def _popularity(pool: Pool) -> float:
    by_clock = {"3m": 40, "5m": 8, "1m": 5, "10m": 4, "1d": 4}.get(pool.clock.id, 1.5)
    return by_clock * (1 if pool.mode == "og" else 0.2) * (0.12 if pool.hard else 1)


FORMATS = [
    *(Format(pool.options, pool.clock, _popularity(pool), pool.id) for pool in POOLS.values()),
    Format(choose_options("og"), CLOCKS["5m"], 8),
    Format(choose_options("og", length=6), CLOCKS["untimed"], 3),
    Format(choose_options("og", length=4, difficulty=Difficulty.CASUAL), CLOCKS["3m"], 2),
    Format(choose_options("og", length=8), CLOCKS["10m"], 2, size=4),
    Format(choose_options("go"), CLOCKS["10m"], 2, size=3),
    Format(choose_options("go", puzzles=7), CLOCKS["3d"], 1),
    Format(choose_options("og"), CLOCKS["untimed"], 5, bots=True),
]


def play(format: Format, luck: Random) -> Script:
    options, seats = format.options, range(format.size)
    answers = luck.sample(lists.answers(options.length, options.difficulty), options.puzzles)
    host = None if format.pool or format.bots else luck.choice(seats)
    taken = seats if host is None else [host]
    state = begin(answers=answers, hard=options.hard, clock=format.clock, size=format.size, taken=taken, at=0)
    entries = []
    while state.is_open:
        for command in list(_next_commands(state, format, luck)):
            before, state = state, moves.apply(state, command, lists.accepted(options.length))
            row = guessed_row(before, state) if command.kind is Kind.GUESS else None
            entries.append(Entry(command.kind.value, *command[1:], row.marks if row else "", row.points if row else 0))
    return Script(state, entries, host)


def _next_commands(state: Match, format: Format, luck: Random) -> Iterator[Command]:
    slowest = 20 if format.clock.live or format.bots else 900
    at = (state.log[-1].at if state.log else 0) + luck.randrange(2 * SECOND, slowest * SECOND)
    mishap = luck.random() * format.options.puzzles if state.move > 1 and not format.bots else 1
    if state.status is Status.WAITING:
        free = [number for number, seat in enumerate(state.seats) if not seat.taken]
        yield Command(Kind.JOIN, free[0], at)
    elif timeout := moves.due(state, (state.deadline or 0) if mishap < 0.01 and format.clock.live else at):
        yield timeout
    elif mishap < 0.025:
        yield Command(Kind.RESIGN, state.turn, at)
    elif mishap < 0.03 and len(state.playing) == 2:
        yield from (Command(Kind.DRAW, seat, at) for seat in state.playing)
    else:
        yield Command(Kind.GUESS, state.turn, at, plausible_guess(state.puzzles[-1], luck))
