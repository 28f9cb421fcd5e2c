"""Game time: the wall clock in milliseconds, less all the time during which no server was up.

Every clock and deadline of play is kept in game time, so an outage costs nobody anything and no stored deadline has
to move. Game time stops `SILENCE_MS` after the last heartbeat, and the next heartbeat books the rest as downtime.
"""

import time
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from wordgame.core.models import Heartbeat

BEAT_SECONDS = 0.5
SILENCE_MS = 1800

_own_beat: Heartbeat | None = None  # only a server has one, and so never queries for the time


def now() -> int:
    wall = _wall_ms()
    last = _own_beat or Heartbeat.objects.filter(pk=1).first()
    return wall if last is None else min(wall, last.beat_ms + SILENCE_MS) - last.downtime_ms


def as_instant(game_ms: int) -> datetime:
    """When that game time comes, if no outage comes first."""
    return timezone.now() + timedelta(milliseconds=game_ms - now())


def beat() -> None:
    """Records that this server is up."""
    global _own_beat
    with transaction.atomic():
        last, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"beat_ms": _wall_ms()})
        wall = max(_wall_ms(), last.beat_ms)
        last.downtime_ms += max(0, wall - last.beat_ms - SILENCE_MS)
        last.beat_ms = wall
        last.save()
    _own_beat = last


def is_running() -> bool:
    """Whether this server has reached its database just now."""
    return _own_beat is not None and _wall_ms() - _own_beat.beat_ms < 3 * SILENCE_MS


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000
