"""Who is really calling. Forwarding headers are read here and nowhere else, and only from a proxy that we know."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

Scope = dict[str, Any]
Application = Callable[[Scope, Any, Any], Awaitable[None]]
logger = logging.getLogger(__name__)


def behind_proxies(application: Application) -> Application:
    return lambda scope, receive, send: application(resolved(scope), receive, send)


def resolved(scope: Scope) -> Scope:
    """The scope with the player's own address and scheme."""
    scope["root_path"] = ""  # Daphne takes it from a header that anyone may send
    if not (settings.HTTPS or settings.PROXIES):
        return scope
    client = ip_address(scope["client"][0])
    # `serve` speaks no TLS, so an HTTPS address means a proxy, and one on this machine needs no naming.
    believed = _is_named(client) or (settings.HTTPS and client.is_loopback)
    hops = _values(scope, b"x-forwarded-for")
    if believed:
        scope["client"] = [str(_first_stranger(client, hops)), 0]
    elif hops:
        _warn_of_an_unnamed_proxy()
    if settings.HTTPS and scope["type"] == "http":
        plain = believed and _values(scope, b"x-forwarded-proto")[-1:] == ["http"]
        scope["scheme"] = "http" if plain else "https"
    return scope


def _first_stranger(client: IPv4Address | IPv6Address, hops: list[str]) -> IPv4Address | IPv6Address:
    """Each proxy adds its own caller on the right. Whatever stands left of a stranger, the stranger wrote."""
    with suppress(ValueError):
        for hop in reversed(hops):
            client = ip_address(hop)
            if not _is_named(client):
                break
    return client


def _is_named(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.PROXIES)


def _values(scope: Scope, header: bytes) -> list[str]:
    lines = (value.decode("latin1") for name, value in scope["headers"] if name == header)
    return [value.strip() for line in lines for value in line.split(",")]


@cache
def _warn_of_an_unnamed_proxy() -> None:
    logger.warning("X-Forwarded-For was ignored. If it came from your proxy, put its address in WORDGAME_PROXIES.")
