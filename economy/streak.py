"""The streak's rules. It is worked out from a player's dates, so the order in which they were written never matters."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

ONE_DAY = timedelta(days=1)
LAST_CALL = time(1)


class Day(NamedTuple):
    """What a player did with one of their dates."""

    counts_until: datetime | None = None  # set once a Daily is begun on the day
    counted: bool = False
    skipped: bool = False
    ends_run: bool = False  # the streak lapsed after this date, and no change of zone may undo that


Days = Mapping[date, Day]


def today(*, zone: str, now: datetime, last_begun: date | None) -> date:
    """Moving west never takes a player back before the last date whose Daily they began on the day."""
    return max(now.astimezone(ZoneInfo(zone)).date(), last_begun or date.min)


def day_ends(on: date, zone: str) -> datetime:
    return _instant(on + ONE_DAY, time(0), zone)


def counts_until(on: date, zone: str) -> datetime:
    """01:00 on the next date: the first, if clocks go back over it, and the jump itself if they skip it."""
    return _instant(on + ONE_DAY, LAST_CALL, zone)


def current(days: Days, *, today: date, now: datetime) -> int:
    last = last_counted(days)
    if last is None or days[last].ends_run:
        return 0
    if not all(_not_missed(days.get(on, Day()), now) for on in dates_from(last + ONE_DAY, today)):
        return 0
    return _runs(days)[-1]


def best(days: Days) -> int:
    return max(_runs(days), default=0)


def last_counted(days: Days) -> date | None:
    return max((on for on, day in days.items() if day.counted), default=None)


def last_begun(days: Days) -> date | None:
    return max((on for on, day in days.items() if day.counts_until), default=None)


def after_zone_change(days: Days, *, old_zone: str, new_zone: str, now: datetime) -> dict[date, Day]:
    """The days that a move changes."""
    left, reached = (today(zone=zone, now=now, last_begun=last_begun(days)) for zone in (old_zone, new_zone))
    # Eastwards, the date that is cut short is skipped too, unless a Daily begun on it can count: that keeps its 01:00.
    passed = {on: days.get(on, Day()) for on in dates_from(left, reached)}
    changes = {
        on: day._replace(skipped=True) for on, day in passed.items() if not (day.counted or _not_missed(day, now))
    }
    # Westwards, a skipped date comes round after all.
    changes |= {on: day._replace(skipped=False) for on, day in days.items() if day.skipped and on >= reached}
    last = last_counted(days)
    if last and reached < left and not current(days, today=left, now=now):
        changes[last] = days[last]._replace(ends_run=True)
    return changes


def dates_from(first: date, stop: date) -> Iterator[date]:
    """Up to `stop`, which is left out."""
    return (first + ONE_DAY * offset for offset in range((stop - first).days))


def _instant(on: date, at: time, zone: str) -> datetime:
    return datetime.combine(on, at, ZoneInfo(zone)).astimezone(UTC)


def _not_missed(day: Day, now: datetime) -> bool:
    return day.skipped or (day.counts_until is not None and now <= day.counts_until)


def _runs(days: Days) -> list[int]:
    """The length of every streak there has been, oldest first. A skipped date joins two dates and adds nothing."""
    runs: list[int] = []
    continues_on = None
    for on, day in sorted(days.items()):
        if day.counted and on == continues_on:
            runs[-1] += 1
        elif day.counted:
            runs.append(1)
        elif not (day.skipped and on == continues_on):
            continue
        continues_on = None if day.ends_run else on + ONE_DAY
    return runs
