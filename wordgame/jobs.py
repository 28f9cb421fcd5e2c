"""The timed work, and how often each piece runs."""

from accounts import services as accounts
from matches.bots import turns as bots
from matches.pairing import services as pairing
from matches.play import presence, rooms
from matches.play import services as play
from matches.solo.services import playing as solo
from matches.words import overrides
from wordgame import guests
from wordgame.core import clock
from wordgame.core.schedule import Job

HOUR = 3600

JOBS = [
    Job(clock.beat, clock.BEAT_SECONDS, "heartbeat"),
    Job(play.expire_due, 0.25, "clocks"),
    Job(pairing.tend_queue, 1, "queue"),
    Job(overrides.load, 1, "words"),  # fills this process's own copy, so every server must run it
    Job(bots.take_late_turns, 0.5, "queue"),
    Job(solo.lapse_games, 5, "chores"),
    Job(guests.remove_the_long_gone, HOUR, "chores"),
    Job(rooms.catch_up, 10, "chores"),
    Job(presence.forget_the_long_gone, 60, "chores"),
    Job(pairing.clear_old_tickets, HOUR, "chores"),
    Job(accounts.clear_expired_sessions, HOUR, "chores"),
]
