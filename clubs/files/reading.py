"""What was found in a file: everything that an import's preview shows."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from clubs.files.columns import Column
from clubs.files.dates import DateOrder
from clubs.files.names import name_key
from clubs.systems import Game, Standing, System, outcomes, replay
from wordgame.core.refusals import Code, Refusal

_PROBLEMS_IN_A_REFUSAL = 20


class FileGame(NamedTuple):
    players: Sequence[str]
    scores: Sequence[float]
    # As the file gives it: midnight without a time, naive without an offset, None without dates.
    played_at: datetime | None = None
    line: int = 0


class Start(NamedTuple):
    """The arguments of `System.start`."""

    rating: int | None
    games: int = 0
    peak: int | None = None


class Problem(NamedTuple):
    """A line that can't be read or, with no line, something wrong with the whole file."""

    line: int | None
    cause: str
    # The argument of `read` that can settle it.
    asks: Literal["roles", "date_order"] | None = None

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}" if self.line else self.cause


@dataclass
class Reading:
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    columns: list[Column] = field(default_factory=list)
    # The order that dates like 03/09/2026 were read in, or would be read in by default.
    date_order: DateOrder = DateOrder.DAY_FIRST
    # In order of play. Each player has one spelling throughout.
    games: list[FileGame] = field(default_factory=list)
    starts: dict[str, Start] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)
    # Any problem stops an import. Notes say what was assumed or left out, and stop nothing.
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def fingerprint(self) -> str:
        """The same for the same games, however the file was saved, spelled or laid out."""
        keys = {name: name_key(name) for name in self.names}
        digest = hashlib.sha256()
        for players, scores, played_at, _ in self.games:
            seats = sorted(zip(map(keys.__getitem__, players), outcomes(scores), strict=True))
            digest.update(f"{played_at and played_at.date()}{seats!a}".encode())
        if not self.games:
            digest.update(ascii(sorted((keys[name], *start) for name, start in self.starts.items())).encode())
        return digest.hexdigest()

    def problems_for(self, system: System) -> list[Problem]:
        """`problems`, and the games with more players than `system` rates, by line."""
        problems = list(self.problems)
        for game in self.games:
            try:
                system.check_seats(len(game.players))
            except Refusal as refusal:
                problems.append(Problem(game.line, refusal.detail))
        return sorted(problems, key=lambda problem: problem.line or 0)

    def check(self, system: System) -> None:
        """Refuses unless the whole file can be rated."""
        if problems := self.problems_for(system):
            lines = [str(problem) for problem in problems[:_PROBLEMS_IN_A_REFUSAL]]
            if more := len(problems) - len(lines):
                lines.append(f"And {more:,} more.")
            raise Refusal(Code.INVALID, "\n".join(lines), fields={"file": lines})

    def standings(self, system: System) -> dict[str, Standing]:
        """The file's games rated on their own, by name."""
        self.check(system)
        starts = {name: system.start(*self.starts.get(name, ())) for name in self.names}
        return replay(system, (Game(game.players, game.scores) for game in self.games), starts)
