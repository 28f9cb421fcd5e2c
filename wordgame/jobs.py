"""The timed work, and how often each piece runs."""

from accounts import services as accounts
from wordgame.core import clock
from wordgame.core.schedule import Job

HOUR = 3600

JOBS = [
    Job(clock.beat, clock.BEAT_SECONDS, "heartbeat"),
    Job(accounts.clear_expired_sessions, HOUR, "chores"),
]
