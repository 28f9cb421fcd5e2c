"""The points a guess scores in a match."""

from matches.rules.marks import GREEN, YELLOW, solves

PER_GREEN = 5
PER_YELLOW = 2
FOR_SOLVING = 100
PER_ATTEMPT_LEFT = 10
FOR_HARD_MODE = 15


def score(marks: str, *, attempts_left: int, hard: bool) -> int:
    """`attempts_left` is what the guesser still has on this puzzle after the guess."""
    points = PER_GREEN * marks.count(GREEN) + PER_YELLOW * marks.count(YELLOW)
    if solves(marks):
        points += FOR_SOLVING + PER_ATTEMPT_LEFT * attempts_left + (FOR_HARD_MODE if hard else 0)
    return points
