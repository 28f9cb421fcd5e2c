"""One board: its rows, its attempts and the guesses it takes."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from matches.rules import hard_mode
from matches.rules.marks import mark, solves
from wordgame.core.refusals import Code, Refusal

FIRST_ATTEMPTS = 6
FEWEST_ATTEMPTS = 2


class Row(NamedTuple):
    word: str
    marks: str
    carried: bool = False
    seat: int | None = None
    points: int = 0


class Puzzle(NamedTuple):
    answer: str
    attempts: int
    rows: tuple[Row, ...]

    @property
    def guesses(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if not row.carried)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and solves(self.rows[-1].marks)

    def with_row(self, row: Row) -> "Puzzle":
        return Puzzle(self.answer, self.attempts, (*self.rows, row))


def open_puzzle(answers: Sequence[str], index: int) -> Puzzle:
    """A chain's puzzle, with every earlier answer carried onto it."""
    answer = answers[index]
    carried = tuple(Row(word, mark(answer, word), carried=True) for word in answers[:index])
    return Puzzle(answer, max(FEWEST_ATTEMPTS, FIRST_ATTEMPTS - index), carried)


def normalise(word: str) -> str:
    return word.strip().lower()


def check_guess(puzzle: Puzzle, word: str, *, hard: bool, accepted: Container[str] | None) -> None:
    """Refuses a word the board doesn't take. Replays pass no `accepted`, so new lists never change a stored game."""
    length = len(puzzle.answer)
    if len(word) != length:
        raise Refusal(Code.WRONG_LENGTH, f"The word has {length} letters.")
    # The stored answer stays playable even if it has left the lists since.
    if accepted is not None and word not in accepted and word != puzzle.answer:
        raise Refusal(Code.UNKNOWN_WORD, f"{word.upper()} is not in the word list.")
    for row in puzzle.rows:
        if row.word == word:
            raise Refusal(Code.REPEATED_WORD, f"{word.upper()} is already on the board.")
    if hard and (reason := hard_mode.broken_rule(word, [(row.word, row.marks) for row in puzzle.rows])):
        raise Refusal(Code.HARD_MODE, f"Hard Mode: {reason}.")
