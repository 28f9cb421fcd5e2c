"""A finished review. Imports no NumPy, and `dataclasses.asdict` makes one ready for JSON."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReviewRow:
    word: str
    marks: str
    puzzle: int  # counted from 0
    seat: int | None  # None in Solo
    candidates_before: int
    candidates_after: int
    words_before: tuple[str, ...] | None  # the candidates themselves, when they are few
    words_after: tuple[str, ...] | None
    fitted: bool  # whether the word was a candidate
    best: str
    skill: int
    luck: int
    # What the word and the best word promised before the marks were seen: in Solo the guesses to finish the puzzle,
    # this one included, and in a match the winning chances of the seat on move.
    expected: float
    best_expected: float
    chances: tuple[float, ...] | None = None  # of each seat, after this guess
    comment: str = ""


@dataclass(frozen=True, slots=True)
class Averages:
    """None for a player who made no guess."""

    skill: int | None
    luck: int | None


@dataclass(frozen=True, slots=True)
class Review:
    rows: tuple[ReviewRow, ...]
    averages: tuple[Averages, ...]  # one for each seat, or one in Solo
    summary: str
    chances_at_start: tuple[float, ...] | None = None
    chances_at_end: tuple[float, ...] | None = None  # the result; differs from the last row's if no guess ended it
    turning_point: int | None = None  # indexes `rows`
