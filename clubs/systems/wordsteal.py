"""Wordsteal: the winner of a table takes points from each loser."""

from collections.abc import Sequence

from clubs.systems.system import WIN, Standing, System, movement

MOST_TAKEN = 16


def _hundredths(*, winner: int, loser: int) -> int:
    return 800 + loser - winner + 50


def points_taken(*, winner: int, loser: int) -> int:
    return min(max(_hundredths(winner=winner, loser=loser) // 100, 0), MOST_TAKEN)


def _new_ratings(before: Sequence[Standing], outcomes: Sequence[float]) -> list[int]:
    ratings = [standing.rating for standing in before]
    if WIN in outcomes:
        winner = outcomes.index(WIN)
        for seat, standing in enumerate(before):
            if seat != winner:
                points = points_taken(winner=before[winner].rating, loser=standing.rating)
                ratings[winner] += points
                ratings[seat] -= points
    return ratings


def _arithmetic(names: Sequence[str], before: Sequence[Standing], outcomes: Sequence[float]) -> list[str]:
    if WIN not in outcomes:
        return ["The game had no single winner, so no points move."]
    winner = outcomes.index(WIN)
    own, after = before[winner].rating, _new_ratings(before, outcomes)
    paragraphs = [
        f"8 + ({loser.rating} − {own} + 50) / 100 is {_hundredths(winner=own, loser=loser.rating) / 100:g}. "
        f"Held between 0 and {MOST_TAKEN} with the fraction dropped, "
        f"{names[winner]} takes {loser.rating - after[seat]} from {names[seat]}. "
        + movement(names[seat], loser.rating, after[seat])
        for seat, loser in enumerate(before)
        if seat != winner
    ]
    return [*paragraphs, movement(names[winner], own, after[winner])]


SYSTEM = System(
    id="wordsteal",
    name="Wordsteal",
    summary="For tables of up to four. The winner takes up to 16 points from each loser.",
    default_start=1500,
    new_ratings=_new_ratings,
    arithmetic=_arithmetic,
    max_seats=4,
)
