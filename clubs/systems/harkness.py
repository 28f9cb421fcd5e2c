"""Harkness: a table of points by rating difference, simple enough to work by hand."""

from collections.abc import Sequence

from clubs.systems.system import DRAW, WIN, Standing, System, counted, movement

EVEN_STAKE = 16
STEP_WIDTH = 25
MOST_STEPS = 12


def _steps(first: Standing, second: Standing) -> int:
    return min(MOST_STEPS, abs(first.rating - second.rating) // STEP_WIDTH)


def _new_ratings(before: Sequence[Standing], outcomes: Sequence[float]) -> tuple[int, int]:
    first, second = before
    steps = _steps(first, second)
    # Whatever the result, the steps go to the lower-rated player.
    change = round(EVEN_STAKE * (outcomes[0] - outcomes[1])) + (steps if first.rating < second.rating else -steps)
    return first.rating + change, second.rating - change


def _arithmetic(names: Sequence[str], before: Sequence[Standing], outcomes: Sequence[float]) -> list[str]:
    first, second = before
    steps, after = _steps(first, second), _new_ratings(before, outcomes)
    points = abs(after[0] - first.rating)
    if DRAW in outcomes:
        rule = f"In a draw the lower-rated player takes a point for each step: {points}."
    elif not steps:
        rule = f"The winner takes {points}."
    elif before[outcomes.index(WIN)].rating == max(first.rating, second.rating):
        rule = f"The higher-rated player won, and takes {EVEN_STAKE} − {steps} = {points}."
    else:
        rule = f"The lower-rated player won, and takes {EVEN_STAKE} + {steps} = {points}."
    return [
        f"The ratings were {abs(first.rating - second.rating)} apart, which counts as {counted(steps, 'step')} "
        f"(one for every {STEP_WIDTH} points, at most {MOST_STEPS}). {rule}",
        *(movement(name, old.rating, new) for name, old, new in zip(names, before, after, strict=True)),
    ]


SYSTEM = System(
    id="harkness",
    name="Harkness",
    summary="The winner takes 4 to 28 points from the loser, by a table that fits on a noticeboard.",
    default_start=1500,
    new_ratings=_new_ratings,
    arithmetic=_arithmetic,
)
