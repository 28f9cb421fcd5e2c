"""Game time: the wall clock in milliseconds, less all the time during which no server was up.

Every clock and deadline of play is kept in game time, so an outage costs nobody anything and no stored deadline has
to move. Game time stops `SILENCE_MS` after the last heartbeat, and the next heartbeat books the rest as downtime.
"""

import time

from wordgame.core.database import select
from wordgame.core.models import Heartbeat

BEAT_SECONDS = 0.5
SILENCE_MS = 1800
# One statement, so that a server which freezes can't hold the row's lock against the others.
_BEAT = f"""
    INSERT INTO core_heartbeat AS last (id, beat_ms, downtime_ms) VALUES (1, %s, 0) ON CONFLICT (id) DO UPDATE SET
        downtime_ms = last.downtime_ms + CASE WHEN excluded.beat_ms > last.beat_ms + {SILENCE_MS}
            THEN excluded.beat_ms - last.beat_ms - {SILENCE_MS} ELSE 0 END,
        beat_ms = CASE WHEN excluded.beat_ms > last.beat_ms THEN excluded.beat_ms ELSE last.beat_ms END
    RETURNING beat_ms, downtime_ms
"""

_own_beat: Heartbeat | None = None  # only a server has one, and so never queries for the time


def now() -> int:
    wall = _wall_ms()
    last = _own_beat or Heartbeat.objects.filter(pk=1).first()
    return wall if last is None else min(wall, last.beat_ms + SILENCE_MS) - last.downtime_ms


def beat() -> None:
    """Records that this server is up."""
    global _own_beat
    ((beat_ms, downtime_ms),) = select(_BEAT, [_wall_ms()])
    _own_beat = Heartbeat(beat_ms=beat_ms, downtime_ms=downtime_ms)


def is_running() -> bool:
    """Whether this server has reached its database just now."""
    return _own_beat is not None and _wall_ms() - _own_beat.beat_ms < 3 * SILENCE_MS


def is_silent() -> bool:
    """Whether this is a server, and one that has not."""
    return _own_beat is not None and not is_running()


def any_server_is_up() -> bool:
    return Heartbeat.objects.filter(beat_ms__gt=_wall_ms() - SILENCE_MS).exists()


def has_beaten_since(wall_seconds: float) -> bool:
    return _own_beat is not None and _own_beat.beat_ms > wall_seconds * 1000


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000
