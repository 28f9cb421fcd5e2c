"""The 42 ranked pools."""

from dataclasses import dataclass

from matches.rules.clocks import CLOCKS, Clock
from matches.rules.options import Difficulty, Mode, Options, choose_options


@dataclass(frozen=True, slots=True)
class Pool:
    id: str
    mode: Mode
    clock: Clock
    hard: bool = False
    daily: bool = False

    @property
    def options(self) -> Options:
        return choose_options(self.mode, difficulty=Difficulty.EXPERT, hard=self.hard)

    @property
    def name(self) -> str:
        if self.daily:
            return f"Daily {self.mode.upper()}"
        return f"{self.mode.upper()} {self.clock.id}{' Hard Mode' if self.hard else ''}"


POOLS = {
    pool.id: pool
    for pool in [
        *(
            Pool(f"{mode}-{clock.id}{'-hard' if hard else ''}", mode, clock, hard)
            for mode in Mode
            for hard in (False, True)
            for clock in CLOCKS.values()
        ),
        *(Pool(f"daily-{mode}", mode, CLOCKS["untimed"], daily=True) for mode in Mode),
    ]
}
