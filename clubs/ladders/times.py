"""A game's time is what the club's own clocks showed, in seconds from 1970. Midnight means that no time was given.

A spreadsheet's dates have no zone either, so a file imports and exports without any of them moving.
"""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = 24 * 3600
_SECOND = timedelta(seconds=1)
_EPOCH = datetime.combine(date(1970, 1, 1), time.min)


def from_moment(moment: datetime, zone: str) -> int:
    if moment.tzinfo:
        moment = moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None)
    return (moment - _EPOCH) // _SECOND


def from_day(day: date, clock: time | None = None) -> int:
    return (datetime.combine(day, clock or time.min, tzinfo=None) - _EPOCH) // _SECOND


def as_moment(played: int) -> datetime:
    return _EPOCH + played * _SECOND


def now(zone: str) -> int:
    return from_moment(datetime.now(UTC), zone)


def day_text(played: int) -> str:
    return as_moment(played).date().isoformat()


def time_text(played: int) -> str | None:
    return as_moment(played).time().isoformat() if played % DAY else None
