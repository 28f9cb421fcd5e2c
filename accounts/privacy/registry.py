"""Each app that keeps something of a player's says so in its own `personal_data.py`, with these decorators."""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple, TypeVar

from django.utils.module_loading import autodiscover_modules

from accounts.models import User

Export = Callable[[User], object]
Step = Callable[[Collection[int]], None]
E = TypeVar("E", bound=Export)


class Parts(NamedTuple):
    exports: dict[str, Export]
    wind_ups: list[Step]
    erasures: list[Step]


_parts = Parts({}, [], [])


def exports(key: str) -> Callable[[E], E]:
    """One key of the download. Return JSON's types and dates; for a long list, return an iterator."""

    def register(export: E) -> E:
        _parts.exports[key] = export
        return export

    return register


def winds_up(step: Step) -> Step:
    """Ends what the players, given by id, have going with others. Runs first, and makes its own transactions."""
    # An app builds on those installed before it, so it goes before them: the queue stops before its matches do.
    _parts.wind_ups.insert(0, step)
    return step


def erases(step: Step) -> Step:
    """Removes what is only theirs, in the transaction that anonymises them."""
    _parts.erasures.insert(0, step)
    return step


@cache
def parts() -> Parts:
    autodiscover_modules("personal_data")
    return _parts
