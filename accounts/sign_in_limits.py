"""Limits on wrong passwords, which a stranger can't turn into a way of locking a player out.

allauth counts the tries at one name from one address. The count here is over all addresses, and spares those from
which the player has signed in before.
"""

from hashlib import sha256

from django.core.cache import cache
from django.http import HttpRequest

from wordgame.core.rate_limits import Limit, address

TRIES_FROM_NEW_ADDRESSES = Limit("tries at this name", 100, 300)
KNOWN_SECONDS = 90 * 24 * 3600


def name_at_address(request: HttpRequest, name: str) -> str:
    return f"{_digest(name)}:{address(request)}"


def count_try(request: HttpRequest, name: str) -> None:
    if not cache.get(f"known:{name_at_address(request, name)}"):
        TRIES_FROM_NEW_ADDRESSES.spend(_digest(name))


def note_sign_in(request: HttpRequest, name: str) -> None:
    cache.set(f"known:{name_at_address(request, name)}", True, KNOWN_SECONDS)


def _digest(name: str) -> str:
    return sha256(name.upper().encode()).hexdigest()[:32]
