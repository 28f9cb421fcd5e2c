"""What every rating system has in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordgame.core.refusals import Code, Refusal

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
OUTCOME_WORDS = {WIN: "win", DRAW: "draw", LOSS: "loss"}


class Standing(NamedTuple):
    """All that a system knows of a player, so rating can resume from it."""

    rating: int
    # Includes games played before joining the ladder; wins, draws and losses don't.
    games: int = 0
    # The highest established rating: None while provisional.
    peak: int | None = None
    wins: int = 0
    draws: int = 0
    losses: int = 0


def outcomes(scores: Sequence[float]) -> list[float]:
    """The highest score wins, a shared highest draws, and the rest lose."""
    top = max(scores)
    best = WIN if scores.count(top) == 1 else DRAW
    return [best if score == top else LOSS for score in scores]


@dataclass(frozen=True)
class System:
    id: str
    name: str
    summary: str
    default_start: int
    # Both take the seats' standings before a game, and their outcomes.
    new_ratings: Callable[[Sequence[Standing], Sequence[float]], Sequence[int]]
    arithmetic: Callable[[Sequence[str], Sequence[Standing], Sequence[float]], list[str]]
    max_seats: int = 2
    provisional_games: int = 0
    floor: Callable[[Standing], int | None] = lambda standing: None

    def start(self, rating: int | None = None, games: int = 0, peak: int | None = None) -> Standing:
        """A player's standing before their first game on the ladder."""
        rating = self.default_start if rating is None else rating
        standing = Standing(rating, games, None if games < self.provisional_games else max(rating, peak or rating))
        floor = self.floor(standing)
        return self.start(floor, games, peak) if floor is not None and rating < floor else standing

    def is_provisional(self, standing: Standing) -> bool:
        return standing.games < self.provisional_games

    def check_seats(self, seats: int) -> None:
        if not 2 <= seats <= self.max_seats:
            allowed = "two players only" if self.max_seats == 2 else f"2 to {self.max_seats} players"
            raise Refusal(Code.INVALID, f"{self.name} rates games of {allowed}, and this game has {seats}.")

    def rate(self, before: Sequence[Standing], scores: Sequence[float]) -> list[Standing]:
        """Each seat's standing after one game."""
        self.check_seats(len(before))
        results = outcomes(scores)
        after = []
        for (_, games, peak, wins, draws, losses), rating, result in zip(
            before, self.new_ratings(before, results), results, strict=True
        ):
            games += 1
            if games >= self.provisional_games and (peak is None or rating > peak):
                peak = rating
            after.append(
                Standing(
                    rating, games, peak, wins + (result == WIN), draws + (result == DRAW), losses + (result == LOSS)
                )
            )
        return after

    def explain(self, names: Sequence[str], before: Sequence[Standing], scores: Sequence[float]) -> list[str]:
        """One game's arithmetic, as short paragraphs of plain text."""
        self.check_seats(len(before))
        return self.arithmetic(names, before, outcomes(scores))


def movement(name: str, before: int, after: int) -> str:
    if before == after:
        return f"{name} stays on {after}."
    return f"{name} goes from {before} to {after} ({after - before:+})."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
