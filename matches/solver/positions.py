"""What everyone at the table can see. Imports no NumPy, so the server can build one for the solver's process."""

from collections.abc import Sequence
from typing import NamedTuple

from matches.rules.clocks import CLOCKS
from matches.rules.match import Match, begin
from matches.rules.options import Difficulty
from matches.rules.puzzles import Row


class Position(NamedTuple):
    """A match with a seat to move. It has no place for an answer."""

    length: int
    difficulty: Difficulty
    hard: bool
    rows: tuple[Row, ...]  # of the current puzzle, carried ones included
    puzzle: int  # counted from 0
    puzzles: int
    turn: int
    points: tuple[int, ...]
    attempts_left: tuple[int, ...]
    playing: tuple[int, ...]  # the seats that have not left

    @property
    def coming_turns(self) -> list[int]:
        """Who makes each remaining guess on this puzzle if nobody solves it, from the seat on move."""
        first = self.playing.index(self.turn)
        order = self.playing[first:] + self.playing[:first]
        return [seat for lap in range(max(self.attempts_left)) for seat in order if self.attempts_left[seat] > lap]


def position_of(match: Match, difficulty: Difficulty) -> Position:
    if match.turn is None:
        raise ValueError("No seat is on move in this match.")
    return Position(
        length=len(match.puzzles[-1].answer),
        difficulty=difficulty,
        hard=match.setup.hard,
        rows=match.puzzles[-1].rows,
        puzzle=len(match.puzzles) - 1,
        puzzles=len(match.setup.answers),
        turn=match.turn,
        points=tuple(seat.points for seat in match.seats),
        attempts_left=tuple(seat.attempts_left for seat in match.seats),
        playing=tuple(match.playing),
    )


def untimed_match(answers: Sequence[str], seats: int, *, hard: bool) -> Match:
    """A full table before its first guess, for replays and simulations, whose commands are all dated 0."""
    return begin(answers=answers, hard=hard, clock=CLOCKS["untimed"], size=seats, taken=range(seats), at=0)
