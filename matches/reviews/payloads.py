"""A review as clients see it: the solver's own fields, typed for OpenAPI."""

from typing import Annotated, TypedDict


class ReviewRowPayload(TypedDict):
    word: str
    marks: str
    puzzle: Annotated[int, "Counts from 0."]
    seat: int | None
    candidates_before: Annotated[int, "How many words of the game's difficulty fitted every row."]
    candidates_after: int
    words_before: Annotated[list[str] | None, "The candidates, when they are few."]
    words_after: list[str] | None
    fitted: Annotated[bool, "The guess was a candidate."]
    best: str
    skill: Annotated[int, "0 to 100."]
    luck: Annotated[int, "0 to 100."]
    expected: float
    best_expected: float
    chances: Annotated[list[float] | None, "Each seat's chance of winning; null in Solo."]
    comment: str


class AveragesPayload(TypedDict):
    skill: int | None
    luck: int | None


class ReviewPayload(TypedDict):
    rows: Annotated[list[ReviewRowPayload], "One for each guess; none for a carried row."]
    averages: Annotated[list[AveragesPayload], "By seat; one in Solo."]
    summary: str
    chances_at_start: list[float] | None
    chances_at_end: list[float] | None
    turning_point: Annotated[int | None, "An index in `rows`."]
