"""Which dates have a Daily, and how long its words stay secret."""

from datetime import date, datetime, timedelta

from economy.streak import day_ends
from wordgame.core.refusals import invalid

FIRST_DATE = date(2025, 1, 1)
NO_REPEAT_WITHIN = timedelta(days=1000)
_LAST_ZONE = "Etc/GMT+12"  # twelve hours behind UTC: these names have the sign reversed


def check_date(on: date, *, today: date) -> None:
    if on > today:
        raise invalid("date", "That Daily is not out yet.")
    if on < FIRST_DATE:
        raise invalid("date", f"The first Daily is that of {FIRST_DATE}.")


def secret_until(on: date) -> datetime:
    """When its date has ended in every zone."""
    return day_ends(on, _LAST_ZONE)
