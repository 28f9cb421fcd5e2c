"""Rating a list of games in order."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from clubs.systems.system import Standing, System

Player = TypeVar("Player", bound=Hashable)


class Game(NamedTuple, Generic[Player]):
    """A player is any key, such as a name or an id. Scores are points, or just 1, 0.5 and 0."""

    players: Sequence[Player]
    scores: Sequence[float]


class Rated(NamedTuple):
    """One game's standings, seat by seat."""

    before: list[Standing]
    after: list[Standing]


@dataclass
class Replay(Generic[Player]):
    """Rates games one after another, keeping `standings` up to date."""

    system: System
    standings: dict[Player, Standing]
    newcomer: Standing

    def steps(self, games: Iterable[Game[Player]]) -> Iterator[Rated]:
        standings = self.standings
        for players, scores in games:
            before = [standings.get(player, self.newcomer) for player in players]
            after = self.system.rate(before, scores)
            standings.update(zip(players, after, strict=True))
            yield Rated(before, after)


def replay(
    system: System,
    games: Iterable[Game[Player]],
    standings: Mapping[Player, Standing] | None = None,
    *,
    newcomer: Standing | None = None,
) -> dict[Player, Standing]:
    """The standings after `games`. Players missing from `standings` begin as `newcomer`, or at the default start."""
    ladder = Replay(system, dict(standings or {}), newcomer or system.start())
    for _ in ladder.steps(games):
        pass
    return ladder.standings


def rank(standings: Mapping[Player, Standing]) -> list[tuple[int, Player, Standing]]:
    """Highest rating first. Equal ratings share a rank, listed by most games and then in the given order."""
    ordered = sorted(standings.items(), key=lambda entry: (-entry[1].rating, -entry[1].games))
    ranks: dict[int, int] = {}
    return [
        (ranks.setdefault(standing.rating, place), player, standing)
        for place, (player, standing) in enumerate(ordered, 1)
    ]
