"""USCF: Glickman's formulas, applied to one game at a time."""

import math
from collections.abc import Sequence

from clubs.systems.system import OUTCOME_WORDS, Standing, System, counted, movement
from matches.rules.elo import expected_score

PROVISIONAL_GAMES = 20
ABSOLUTE_FLOOR = 100
LOWEST_EARNED_FLOOR = 1400
HIGHEST_EARNED_FLOOR = 2100


def effective_games(standing: Standing) -> float:
    """N': how many games the old rating weighs against the new one."""
    most = 50 / math.sqrt(1 + max(2200 - standing.rating, 0) ** 2 / 100_000)
    return min(standing.games, most) if standing.games else 1


def floor(standing: Standing) -> int:
    earned = min(((standing.peak or 0) - 200) // 100 * 100, HIGHEST_EARNED_FLOOR)
    return earned if earned >= LOWEST_EARNED_FLOOR else ABSOLUTE_FLOOR


def _expected_of_800(own: Standing, opponent: Standing) -> float:
    """E times 800. While provisional it is a whole number, which keeps exact halves exact."""
    if own.games < PROVISIONAL_GAMES:
        return min(max(400 + own.rating - opponent.rating, 0), 800)
    return 800 * expected_score(own.rating, opponent.rating)


def _change(own: Standing, opponent: Standing, outcome: float) -> int:
    return math.floor((800 * outcome - _expected_of_800(own, opponent)) / (effective_games(own) + 1) + 0.5)


def _new_rating(own: Standing, opponent: Standing, outcome: float) -> int:
    return max(own.rating + _change(own, opponent, outcome), floor(own))


def _new_ratings(before: Sequence[Standing], outcomes: Sequence[float]) -> tuple[int, int]:
    first, second = before
    return _new_rating(first, second, outcomes[0]), _new_rating(second, first, outcomes[1])


def _arithmetic(names: Sequence[str], before: Sequence[Standing], outcomes: Sequence[float]) -> list[str]:
    paragraphs = []
    for name, own, opponent, outcome in zip(names, before, reversed(before), outcomes, strict=True):
        expected, weight = _expected_of_800(own, opponent) / 800, f"{effective_games(own):.3g}"
        change, rating = _change(own, opponent, outcome), _new_rating(own, opponent, outcome)
        kind = "a provisional" if own.games < PROVISIONAL_GAMES else "an established"
        held = f"The rating can't fall below its floor of {rating}. " if rating != own.rating + change else ""
        paragraphs.append(
            f"With {kind} rating of {own.rating} against {opponent.rating}, {name} was expected to score "
            f"{expected:.3f}; a {OUTCOME_WORDS[outcome]} scores {outcome:g}. A rating on {counted(own.games, 'game')} "
            f"has a weight of {weight}, and 800 / ({weight} + 1) × ({outcome:g} − {expected:.3f}) rounds to {change}. "
            + held
            + movement(name, own.rating, rating)
        )
    return paragraphs


SYSTEM = System(
    id="uscf",
    name="USCF",
    summary="Finds a newcomer's level within a few games, then steadies. Established players earn a floor.",
    default_start=1300,
    new_ratings=_new_ratings,
    arithmetic=_arithmetic,
    provisional_games=PROVISIONAL_GAMES,
    floor=floor,
)
