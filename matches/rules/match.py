"""A match as an immutable value, and what can be read off it. `moves.apply` takes it to the next one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from matches.rules.clocks import INVITATION_MS, Clock
from matches.rules.puzzles import Puzzle, open_puzzle

# Stored with each match, so that a later change of rules can replay old matches under theirs.
RULES_VERSION = 1
TABLE_SIZES = range(2, 5)


class Status(StrEnum):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    ABORTED = "aborted"
    DISPUTED = "disputed"


OPEN = (Status.WAITING, Status.ACTIVE)


class Reason(StrEnum):
    POINTS = "points"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    ABANDONMENT = "abandonment"
    AGREEMENT = "agreement"
    RULING = "ruling"  # a moderator's, on a disputed match: no log leads to it


class Kind(StrEnum):
    JOIN = "join"
    GUESS = "guess"
    RESIGN = "resign"
    ABORT = "abort"
    DRAW = "draw"
    CLAIM = "claim"
    # The rest are the server's own.
    TIMEOUT = "timeout"
    LAPSE = "lapse"  # nobody joined, or nobody made the first guess
    NO_SHOW = "no_show"  # a ranked seat would have lost without ever opening the match
    DISPUTE = "dispute"  # the stored log can't be replayed


class Command(NamedTuple):
    """One entry of a match's log."""

    kind: Kind
    seat: int | None
    at: int
    word: str = ""


class Seat(NamedTuple):
    taken: bool
    attempts_left: int
    clock_ms: int | None  # as of the start of the current turn
    points: int = 0
    left: Reason | None = None


class Result(NamedTuple):
    reason: Reason
    top: tuple[int, ...]  # the winner, or the seats that share the draw

    @property
    def winner(self) -> int | None:
        return self.top[0] if len(self.top) == 1 else None

    def score(self, seat: int) -> float:
        if seat not in self.top:
            return 0
        return 1 if len(self.top) == 1 else 0.5


@dataclass(frozen=True, slots=True)
class Setup:
    answers: tuple[str, ...]
    hard: bool
    clock: Clock


class Match(NamedTuple):
    setup: Setup
    status: Status
    seats: tuple[Seat, ...]  # in playing order
    puzzles: tuple[Puzzle, ...]  # those reached, the current one last
    since: int  # when the current turn, or the wait for players, began
    turn: int | None
    grace_ms: int = 0  # free time at the start of this turn
    draw_offer: int | None = None
    result: Result | None = None
    move: int = 0
    version: int = 0
    log: tuple[Command, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def playing(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.left is None]

    @property
    def deadline(self) -> int | None:
        """When the match lapses, or the seat on move runs out of time."""
        if self.status is Status.WAITING:
            return self.since + INVITATION_MS
        if self.turn is None:
            return None
        if self.move == 0:
            return self.since + self.setup.clock.first_guess_ms
        budget = self.seats[self.turn].clock_ms
        return None if budget is None else self.since + self.grace_ms + budget

    def clock_left(self, seat: int, now: int) -> int | None:
        budget = self.seats[seat].clock_ms
        if budget is None or seat != self.turn or self.move == 0:
            return budget
        return max(0, budget - max(0, now - self.since - self.grace_ms))

    def grace_left(self, now: int) -> int:
        return 0 if self.turn is None else max(0, self.grace_ms - max(0, now - self.since))

    def abort_in(self, now: int) -> int | None:
        deadline = self.deadline
        return None if deadline is None or self.move else max(0, deadline - now)

    def shown_answer(self, puzzle: int) -> str | None:
        """A puzzle's answer, once that puzzle has ended. Nothing else may show one."""
        ended = puzzle < len(self.puzzles) - 1 or not self.is_open
        return self.puzzles[puzzle].answer if ended else None


def begin(*, answers: Sequence[str], hard: bool, clock: Clock, size: int, taken: Collection[int], at: int) -> Match:
    """A match before its first command: active if every seat is taken, otherwise waiting."""
    puzzle = open_puzzle(answers, 0)
    seats = tuple(Seat(index in taken, puzzle.attempts, clock.budget_ms) for index in range(size))
    full = all(seat.taken for seat in seats)
    status = Status.ACTIVE if full else Status.WAITING
    return Match(Setup(tuple(answers), hard, clock), status, seats, (puzzle,), at, 0 if full else None)
