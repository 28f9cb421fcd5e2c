"""A file's dates, and the order of play that they give."""

import re
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dateutil import parser

from clubs.files.cells import plain


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


class Moment(NamedTuple):
    day: date
    clock: time | None


_CLOCK = re.compile(
    r"(?: at |, | |(?<=\d)t)(\d{1,2})(:\d\d(?::\d\d(?:\.\d+)?)?)(?: ?([ap])\.?m\.?)? ?(z|utc|gmt)?([-+][\d:]+)?$"
)
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* ")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. 年]+(?=\d+\D)|(?=\d{4}$))(\d{1,2})[-/. 月]*(\d{1,2})日?")
_ANY_ORDER = re.compile(r"(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d{1,2})")
_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,](\d+))?")
_SERIAL_ZERO = date(1899, 12, 30)
# Parsing from both shows whether a part of the date was left out.
_DEFAULTS = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 3, tzinfo=UTC))


def _day_and_clock(cell: str) -> tuple[str, time | None]:
    """The day is left as text, as it depends on the order of day and month."""
    text = plain(cell)
    if serial := _SERIAL.fullmatch(text):
        seconds = min(round(float(f"0.{serial[2] or 0}") * 86_400), 86_399)
        moment = datetime.combine(_SERIAL_ZERO, time()) + timedelta(int(serial[1]), seconds)
        return moment.date().isoformat(), moment.time() if seconds else None
    if ":" in text and (found := _CLOCK.search(text)):
        clock = _clock(*found.groups())
        return text[: found.start()] if clock else "", clock
    return text, None


def _clock(hour: str, rest: str, half: str | None, utc: str | None, offset: str | None) -> time | None:
    # dateutil would read "GMT+2" as two hours behind, and is too slow for a different second in every row.
    hours = int(hour) % 12 + (12 if half == "p" else 0) if half else int(hour)
    zone = f"{offset[0]}{offset[1:].zfill(2)}" if offset else "Z" if utc else ""
    try:
        return time.fromisoformat(f"{hours:02}{rest}{zone}")
    except ValueError:
        return None


def _day(text: str, order: DateOrder) -> date | None:
    day = _parse_day(_WEEKDAY.sub("", text), order)
    return day if day and 1900 <= day.year < 2200 else None


def _parse_day(text: str, order: DateOrder) -> date | None:
    try:
        if found := _YEAR_FIRST.fullmatch(text):
            return date(*map(int, found.groups()))
        if found := _ANY_ORDER.fullmatch(text):
            day, month, year = found.groups()
            if order is DateOrder.MONTH_FIRST:
                day, month = month, day
            elif order is DateOrder.YEAR_FIRST:
                day, year = year, day
            century = {2: 1900 if int(year) >= 70 else 2000, 4: 0}[len(year)]
            return date(century + int(year), int(month), int(day))
        if re.search("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text) and re.search(r"\d", text):
            return _day_with_month_name(text)
    except (ValueError, OverflowError, KeyError):
        pass
    return None


@lru_cache(maxsize=8192)
def _day_with_month_name(text: str) -> date | None:
    first, second = (parser.parse(text, default=default, ignoretz=True).date() for default in _DEFAULTS)
    return first if first == second else None


def is_date(cell: str) -> bool:
    text, _ = _day_and_clock(cell)
    return any(_day(text, order) for order in DateOrder)


def readings(cells: Collection[str], chosen: DateOrder | None) -> dict[DateOrder, dict[str, Moment]]:
    """The distinct readings that make sense of most cells, likeliest first."""
    parts = {cell: _day_and_clock(cell) for cell in cells}
    texts = {text for text, _ in parts.values()}
    found: dict[DateOrder, dict[str, date]] = {}
    for order in [chosen] if chosen else DateOrder:
        if (days := {text: day for text in texts if (day := _day(text, order))}) not in found.values():
            found[order] = days
    most = max(map(len, found.values()))
    fitting = sorted((order for order in found if len(found[order]) == most), key=lambda order: _span(found[order]))
    # Almost any 03/09/26 could be in 2003, so that reading counts only where it packs the games closest.
    return {
        order: {cell: Moment(day, clock) for cell, (text, clock) in parts.items() if (day := found[order].get(text))}
        for order in fitting
        if order is not DateOrder.YEAR_FIRST or order is fitting[0]
    }


def _span(days: dict[str, date]) -> timedelta:
    return max(days.values()) - min(days.values()) if days else timedelta()


def order_of_play(moments: Sequence[Moment]) -> list[tuple[int, datetime]]:
    """Each game's index and time, earliest first. Ties keep the file's order, reversed where it runs newest first."""
    indexes = list(range(len(moments)))
    if _runs_backwards(moments):
        indexes.reverse()
    played: list[tuple[int, datetime]] = []
    latest: dict[date, time] = {}
    for index in indexes:
        day, clock = moments[index]
        # A game without a time stays behind the one listed before it on that day.
        latest[day] = clock = clock or latest.get(day, time.min)
        played.append((index, datetime.combine(day, clock)))
    return sorted(played, key=lambda game: _naive(game[1]))


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _runs_backwards(moments: Sequence[Moment]) -> bool:
    by_day = sum((a.day > b.day) - (a.day < b.day) for a, b in pairwise(moments))
    if by_day:
        return by_day > 0
    times = [_naive(datetime.combine(day, clock)) for day, clock in moments if clock]
    return sum((a > b) - (a < b) for a, b in pairwise(times)) > 0
