"""Reads the settings that are addresses. A mistyped one gets a sentence, and never a traceback with its password."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


def read(variable: str, address: str, parse: Callable[[str], T], *, schemes: tuple[str, ...], example: str) -> T:
    with suppress(ValueError):
        if address.startswith(tuple(f"{scheme}://" for scheme in schemes)):
            return parse(address)
    advice = " In a password, write / as %2F, # as %23 and ? as %3F." if "@" in address else ""
    raise SystemExit(f"{variable} is a whole address, such as {example}.{advice}")
