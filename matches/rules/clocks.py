"""The ten clocks, and every other wait in a match. All in milliseconds."""

from dataclasses import dataclass
from enum import StrEnum

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

INVITATION_MS = 7 * DAY
HOST_GONE_MS = 30 * SECOND  # after this long away from a live table, its host can't be joined
NEW_PUZZLE_GRACE_MS = 2 * SECOND
CLAIM_WHEN_GONE_MS = 2 * MINUTE
CLAIM_WHEN_IDLE_MS = 14 * DAY
CLAIM_RETRY_MS = 10 * SECOND  # a second claim as soon as this is the first one again


class Pace(StrEnum):
    LIVE = "live"
    CORRESPONDENCE = "correspondence"
    UNTIMED = "untimed"


@dataclass(frozen=True, slots=True)
class Clock:
    id: str
    pace: Pace
    budget_ms: int | None  # for the whole match when live, for each move by correspondence
    first_guess_ms: int  # how long a full table waits for its first guess

    @property
    def live(self) -> bool:
        return self.pace is Pace.LIVE


CLOCKS = {
    clock.id: clock
    for clock in [
        *(Clock(f"{minutes}m", Pace.LIVE, minutes * MINUTE, 30 * SECOND) for minutes in (1, 3, 5, 10, 20, 45)),
        *(Clock(f"{days}d", Pace.CORRESPONDENCE, days * DAY, days * DAY) for days in (1, 3, 7)),
        Clock("untimed", Pace.UNTIMED, None, 3 * DAY),
    ]
}
LIVE_CLOCKS = tuple(clock.id for clock in CLOCKS.values() if clock.live)
