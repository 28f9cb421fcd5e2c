"""Rebuilds a match from what is stored, and notes where the record disagrees with the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from matches.play.tables import guessed_row
from matches.rules import moves
from matches.rules.match import Command, Kind, Match, Status, begin
from wordgame.core.refusals import Refusal


class Entry(NamedTuple):
    kind: str
    seat: int | None
    at: int
    word: str
    marks: str
    points: int


class Summary(NamedTuple):
    """What the match's own row says."""

    status: str
    version: int
    winner: int | None
    reason: str


class Replay(NamedTuple):
    state: Match
    fault: str  # never names a word: moderators read it


def summarise(state: Match) -> Summary:
    result = state.result
    return Summary(state.status.value, state.version, result and result.winner, result.reason.value if result else "")


def replay(start: Match, entries: Sequence[Entry], recorded: Summary) -> Replay:
    """Wrong marks or points are a fault that play survives until settlement. Any other gives a disputed state."""
    state, fault = start, ""
    for entry in entries:
        try:
            after = moves.apply(state, Command(Kind(entry.kind), entry.seat, entry.at, entry.word))
        except (Refusal, ValueError):
            fault = f"Event {state.version + 1} is against the rules."
            break
        if entry.kind == Kind.GUESS and not fault:
            row = guessed_row(state, after)
            if (row.marks, row.points) != (entry.marks, entry.points):
                fault = f"The marks or points recorded for guess {after.move} are not the rules'."
        state = after
    if summarise(state) == recorded and state.status is not Status.DISPUTED:
        return Replay(state, fault)
    fault = fault or "The recorded result is not the one that the log leads to."
    return Replay(moves.disputed(state)._replace(version=recorded.version), fault)


def rewound(state: Match, *, at: int) -> Match:
    """The match before anything in its log had happened, as if made at that time."""
    setup, seats = state.setup, state.seats
    joined = {command.seat for command in state.log if command.kind is Kind.JOIN}
    founders = [index for index, seat in enumerate(seats) if seat.taken and index not in joined]
    return begin(answers=setup.answers, hard=setup.hard, clock=setup.clock, size=len(seats), taken=founders, at=at)
