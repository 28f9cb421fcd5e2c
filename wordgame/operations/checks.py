"""System checks for half-made configurations. docs/settings.md lists them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import CheckMessage, Error, Tags, Warning, register
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.crypto import salted_hmac

from wordgame.core.database import select

SHORTEST_KEY = 32
_SHARE_THE_KEY = "Give every server and worker the same WORDGAME_SECRET_KEY, or the same WORDGAME_DATA_DIR."
_PEERS = """
    SELECT application_name FROM pg_stat_activity
    WHERE datname = current_database() AND application_name LIKE %s
"""
# The keepalives end the connection within half a minute if its machine vanishes.
_ENROL = """
    SELECT set_config('application_name', %s, false), set_config('tcp_keepalives_idle', '10', false),
           set_config('tcp_keepalives_interval', '5', false), set_config('tcp_keepalives_count', '3', false)
"""


@register()
def services(**_: Any) -> Iterator[CheckMessage]:
    if settings.REDIS_URL and not settings.REDIS_URL.startswith(("redis://", "rediss://")):
        yield Error("REDIS_URL is not a Redis address.", "Write it as redis://HOST:6379/0.", id="wordgame.E001")
    if settings.WORKER and not settings.REDIS_URL:
        yield Error(
            "WORDGAME_WORKER leaves slow clocks and e-mail to a Celery worker, which can't run without Redis.",
            "Set REDIS_URL, or unset WORDGAME_WORKER.",
            id="wordgame.E002",
        )
    if settings.REDIS_URL and connection.vendor == "sqlite":
        yield Warning(
            "REDIS_URL is set, but the data is in an SQLite file that other machines can't share.",
            "Set DATABASE_URL to a PostgreSQL database. A single server needs no Redis: unset REDIS_URL.",
            id="wordgame.W001",
        )
    if len(settings.SECRET_KEY) < SHORTEST_KEY:
        yield Warning(
            f"WORDGAME_SECRET_KEY is shorter than {SHORTEST_KEY} characters, so it could be guessed.",
            "Make one with `openssl rand -hex 32`.",
            id="wordgame.W002",
        )


@register()
def public_address(**_: Any) -> Iterator[CheckMessage]:
    if not settings.PUBLIC_URL:
        if settings.SENDS_MAIL:
            yield Error(
                "EMAIL_URL is set without WORDGAME_URL, so the links in e-mails would lead nowhere.",
                "Set WORDGAME_URL to the address that players use, such as https://words.example.org.",
                id="wordgame.E003",
            )
        return
    url = urlsplit(settings.PUBLIC_URL)
    if not url.hostname or url.path or url.query:
        yield Error(
            f"WORDGAME_URL must be a scheme and a host, with no path, and is {settings.PUBLIC_URL!r}.",
            "Write it as https://words.example.org.",
            id="wordgame.E004",
        )
    if settings.DEBUG or not settings.RATE_LIMITS:
        yield Warning(
            "This server has a public address, and shows tracebacks or has no rate limits.",
            "Unset WORDGAME_DEBUG and WORDGAME_RATE_LIMITS.",
            id="wordgame.W003",
        )


@register(deploy=True)
def generated_key(**_: Any) -> Iterator[CheckMessage]:
    if connection.vendor == "postgresql" and not settings.GIVEN_SECRET_KEY:
        yield Warning(
            "The database can be shared, but the secret key is this data folder's own.",
            _SHARE_THE_KEY,
            id="wordgame.W004",
        )


@register(Tags.database)
def peers(databases: Sequence[str] | None = None, **_: Any) -> Iterator[CheckMessage]:
    """Compares this process with the servers and workers that are using the database now."""
    if not databases or connection.vendor != "postgresql":
        return
    running = [name.split()[1:] for (name,) in select(_PEERS, ["wordgame key=%"])]
    key, redis = _signature()
    if any(theirs[0] != key for theirs in running):
        yield Error(
            "Another server or worker uses this database with a different secret key, so each would refuse the "
            "other's sign-ins and links.",
            f"{_SHARE_THE_KEY} To change the key, stop them all first.",
            id="wordgame.E005",
        )
    if running and (not settings.REDIS_URL or any(theirs[1] != redis for theirs in running)):
        yield Error(
            "Another server or worker uses this database, and the two share no Redis, so their players would not "
            "see each other's moves.",
            "Give every server and worker the same REDIS_URL, or stop the other one.",
            id="wordgame.E006",
        )


@cache
def join_peers() -> BaseDatabaseWrapper | None:
    """Exits if `peers` finds a fault. Otherwise holds a connection, for life, whose name the next one's check reads."""
    if faults := list(peers([DEFAULT_DB_ALIAS])):
        raise SystemExit("\n".join(str(fault).removeprefix("?: ") for fault in faults))
    if connection.vendor != "postgresql":
        return None
    held = connections.create_connection(DEFAULT_DB_ALIAS)
    with held.cursor() as cursor:
        cursor.execute(_ENROL, [" ".join(["wordgame", *_signature()])])
    return held


def _signature() -> tuple[str, str]:
    # One Redis may go by several host names, so only the number of its database is compared.
    redis = urlsplit(settings.REDIS_URL).path.strip("/") or "0" if settings.REDIS_URL else "none"
    return f"key={salted_hmac('wordgame.peers', '').hexdigest()[:8]}", f"redis={redis}"
