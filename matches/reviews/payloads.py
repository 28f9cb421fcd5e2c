"""A review as clients see it: the solver's own fields, typed for OpenAPI."""

from typing import TypedDict


class ReviewRowPayload(TypedDict):
    word: str
    marks: str
    puzzle: int
    seat: int | None
    candidates_before: int
    candidates_after: int
    words_before: list[str] | None
    words_after: list[str] | None
    fitted: bool
    best: str
    skill: int
    luck: int
    expected: float
    best_expected: float
    chances: list[float] | None
    comment: str


class AveragesPayload(TypedDict):
    skill: int | None
    luck: int | None


class ReviewPayload(TypedDict):
    rows: list[ReviewRowPayload]
    averages: list[AveragesPayload]
    summary: str
    chances_at_start: list[float] | None
    chances_at_end: list[float] | None
    turning_point: int | None
