"""The timed work, and how often each piece runs."""

from django.conf import settings

from accounts import services as accounts
from accounts.notices import outbox
from accounts.notices import services as notices
from accounts.privacy import guests
from clubs import jobs as clubs
from matches.bots import turns as bots
from matches.notices import services as match_notices
from matches.pairing import services as pairing
from matches.play import presence, rooms
from matches.play import services as play
from matches.ratings import census
from matches.rules.clocks import CLOCKS, LIVE_CLOCKS
from matches.solo.services import playing as solo
from matches.words import overrides
from moderation.services import flags
from wordgame.core import clock
from wordgame.core.schedule import Job

HOUR = 3600
# The lanes that a Celery worker can take over. Their jobs must need nothing from a server's memory.
WORKER_LANES = ("slow", "mail", "clean-up")


def expire_live_clocks() -> None:
    play.expire_due(LIVE_CLOCKS)


def expire_slow_clocks() -> None:
    play.expire_due([each.id for each in CLOCKS.values() if not each.live])


JOBS = [
    Job(clock.beat, clock.BEAT_SECONDS, "heartbeat"),
    Job(expire_live_clocks, 0.25, "clocks"),
    Job(expire_slow_clocks, 1, "slow"),
    Job(match_notices.warn_of_low_clocks, 60, "slow"),
    Job(outbox.send_mail, 5, "mail"),
    Job(notices.clear_old_notices, HOUR, "clean-up"),
    Job(pairing.tend_queue, 1, "queue"),
    Job(overrides.load, 1, "words"),  # fills this process's own copy, so every server must run it
    Job(bots.take_late_turns, 0.5, "queue"),
    Job(clubs.tend_ladders, 0.3, "clubs"),
    Job(clubs.clear_away, 600, "clean-up"),
    Job(solo.lapse_games, 5, "chores"),
    Job(guests.remove_the_long_gone, HOUR, "clean-up"),
    Job(flags.scan, 5, "clean-up"),
    Job(census.take, census.EVERY_SECONDS, "chores"),
    Job(rooms.catch_up, 10, "chores"),
    Job(presence.forget_the_long_gone, 60, "chores"),
    Job(pairing.clear_old_tickets, HOUR, "clean-up"),
    Job(accounts.clear_expired_sessions, HOUR, "clean-up"),
]


def of_a_worker() -> list[Job]:
    return [job for job in JOBS if job.lane in WORKER_LANES]


def of_a_server() -> list[Job]:
    """Everything, unless the operator has said that there is a worker."""
    return [job for job in JOBS if not (settings.WORKER and job.lane in WORKER_LANES)]
