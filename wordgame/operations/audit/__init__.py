"""Recomputes what is stored from the logs and ledgers. A difference names rows by number, and never a word."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.db.models import Model

from clubs.ladders.models import Ladder
from economy.models import StreakDay, Wallet
from matches.play.models import Match
from matches.ratings.models import Rating
from matches.solo.models import Game
from wordgame.operations.audit import clubs, matches, ratings, solo, streaks, wallets


class Check(NamedTuple):
    name: str
    model: type[Model]
    differences: Callable[[], Iterator[str]]


CHECKS = [
    Check("Matches", Match, matches.differences),
    Check("Ratings", Rating, ratings.differences),
    Check("Solo games", Game, solo.differences),
    Check("Wallets", Wallet, wallets.differences),
    Check("Streak days", StreakDay, streaks.differences),
    Check("Club ladders", Ladder, clubs.differences),
]
