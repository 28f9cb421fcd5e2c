"""All that is worked out from a ladder's games, one game at a time. Imports no Django."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from clubs.files import Start
from clubs.systems import LOSS, SYSTEMS, Standing, outcomes

MOST_CURVE_POINTS = 200
# A seat's rating, games and peak before a game, and its rating after.
Step = tuple[int, int, int | None, int]


class Played(NamedTuple):
    """A game. Games are rated in the order of these tuples."""

    played: int
    number: int
    players: Sequence[int]
    scores: Sequence[float]


@dataclass(slots=True)
class Record:
    """One player's part of the book."""

    standings: dict[str, Standing]  # under every system, for the comparison
    # Points of (games on this ladder, time, rating): the start, every `stride`th game, and the latest.
    curve: list[Sequence[int]] = field(default_factory=list)
    stride: int = 1
    against: dict[int, list[int]] = field(default_factory=dict)  # wins, draws and losses, by opponent

    def plot(self, played: int, before: int, after: int) -> None:
        curve = self.curve
        if not curve:
            curve.append((0, played, before))
        games = curve[-1][0]
        if games % self.stride:
            curve.pop()
        if len(curve) >= MOST_CURVE_POINTS:
            del curve[1::2]
            self.stride *= 2
        curve.append((games + 1, played, after))


def opening(start: Start, ladder_start: int | None) -> dict[str, Standing]:
    """A player's standings before their first game. Their own start comes first, then the ladder's."""
    rating = ladder_start if start.rating is None else start.rating
    return {system.id: system.start(rating, start.games, start.peak) for system in SYSTEMS.values()}


class Book:
    """`records` may hold just the players of the games to come, so that adding a game reads only its own players."""

    def __init__(self, system: str, ladder_start: int | None, starts: Mapping[int, Start]) -> None:
        self.system, self._ladder_start, self._starts = system, ladder_start, starts
        self.records: dict[int, Record] = {}
        self.steps: dict[int, list[Step]] = {}  # by the game's number

    def enter(self, game: Played) -> None:
        played, number, players, scores = game
        records = [self.records.get(player) or self._newcomer(player) for player in players]
        before = [record.standings[self.system] for record in records]
        for name, system in SYSTEMS.items():
            # In the comparison, a system sits out the tables that are too large for it.
            if len(players) <= system.max_seats:
                rated = system.rate([record.standings[name] for record in records], scores)
                for record, standing in zip(records, rated, strict=True):
                    record.standings[name] = standing
        steps = self.steps[number] = []
        for record, old in zip(records, before, strict=True):
            rating = record.standings[self.system].rating
            steps.append((old.rating, old.games, old.peak, rating))
            record.plot(played, old.rating, rating)
        for (record, _, own), (_, opponent, other) in permutations(
            zip(records, players, outcomes(scores), strict=True), 2
        ):
            if own != LOSS or other != LOSS:
                record.against.setdefault(opponent, [0, 0, 0])[1 + (own < other) - (own > other)] += 1

    def _newcomer(self, player: int) -> Record:
        record = self.records[player] = Record(opening(self._starts[player], self._ladder_start))
        return record
