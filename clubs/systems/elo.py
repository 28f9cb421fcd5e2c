"""Elo, exactly as the ranked pools use it."""

from collections.abc import Sequence

from clubs.systems.system import OUTCOME_WORDS, Standing, System, counted, movement
from matches.rules import elo


def _adjust(own: Standing, opponent: Standing, outcome: float) -> elo.Adjustment:
    return elo.adjust(own=own.rating, opponent=opponent.rating, games=own.games, score=outcome)


def _new_ratings(before: Sequence[Standing], outcomes: Sequence[float]) -> tuple[int, int]:
    first, second = before
    return (
        first.rating + _adjust(first, second, outcomes[0]).change,
        second.rating + _adjust(second, first, outcomes[1]).change,
    )


def _arithmetic(names: Sequence[str], before: Sequence[Standing], outcomes: Sequence[float]) -> list[str]:
    paragraphs = []
    for name, own, opponent, outcome in zip(names, before, reversed(before), outcomes, strict=True):
        change, expected, k = _adjust(own, opponent, outcome)
        paragraphs.append(
            f"Rated {own.rating} against {opponent.rating}, {name} was expected to score {expected:.3f}; "
            f"a {OUTCOME_WORDS[outcome]} scores {outcome:g}. After {counted(own.games, 'game')} K is {k}, "
            f"and {k} × ({outcome:g} − {expected:.3f}) rounds to {change}. "
            + movement(name, own.rating, own.rating + change)
        )
    return paragraphs


SYSTEM = System(
    id="elo",
    name="Elo",
    summary="The less a result was expected, the more it moves. New players move faster for ten games.",
    default_start=elo.START,
    new_ratings=_new_ratings,
    arithmetic=_arithmetic,
    provisional_games=elo.PROVISIONAL_GAMES,
)
