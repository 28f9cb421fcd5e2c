from collections import Counter
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from accounts.social.selectors import blocked_either_way
from matches.play import presence
from matches.play import selectors as matches
from matches.play.models import Match, Seat
from matches.play.tables import Table
from matches.rules.clocks import CLOCKS
from matches.rules.match import Status
from wordgame.core.database import select

LOBBY_SIZE = 50
_SERIES = """
    WITH RECURSIVE series (id, previous_id, age) AS (
        SELECT id, previous_id, 0 FROM play_match WHERE id = %s
        UNION ALL
        SELECT m.id, m.previous_id, age + 1 FROM play_match m JOIN series ON m.id = series.previous_id
    )
    SELECT age, seat.number, seat.outcome FROM series CROSS JOIN play_seat seat
    WHERE seat.match_id = series.id AND seat.outcome IN ('win', 'draw')
"""


class Score(NamedTuple):
    wins: Counter[int]  # by seat
    draws: int


def challenges_to(player: User) -> QuerySet[Seat]:
    """The seats that challenges keep for this player, in matches that have not begun."""
    return matches.seats_of(player, status=Status.WAITING).filter(matches.kept_seats(), match__previous=None)


def challenges_of(player: User) -> QuerySet[Seat]:
    """This player's seats in the waiting challenges that they made or received."""
    keeps_a_seat = Exists(Seat.objects.filter(matches.kept_seats(), match=OuterRef("match")))
    seats = matches.seats_of(player, status=Status.WAITING).filter(keeps_a_seat, match__previous=None)
    return seats.exclude(match__creator__in=blocked_either_way(player.pk))


def lobby_tables_of(player: User) -> list[Table]:
    seats = matches.seats_of(player, status=Status.WAITING).filter(match__lobby=True, match__creator=player)
    return matches.tables(list(seats.values_list("match_id", flat=True)))


def lobby(viewer: User | None, *, now: int) -> list[Table]:
    """The tables that this viewer could join, or has: live ones first, then the newest."""
    waiting = Match.objects.filter(status=Status.WAITING, lobby=True, deadline__gt=now)
    if viewer:
        waiting = waiting.exclude(seats__user__in=blocked_either_way(viewer.pk))
    live, slow = [], []
    for pk, match_id, clock, host, began in waiting.order_by("-pk").values_list(
        "pk", "public_id", "clock", "creator_id", "began"
    ):
        if not CLOCKS[clock].live:
            slow.append(pk)
        elif presence.is_waiting((match_id, host), since=began, now=now):
            live.append(pk)
    return matches.tables([*live, *slow][:LOBBY_SIZE])


def running_score(table: Table) -> Score:
    """Over this match and those that it is a rematch of."""
    rows = select(_SERIES, [table.pk])
    # Each rematch moves everyone up a seat, which also tells one bot from another.
    wins = Counter((seat - age) % len(table.players) for age, seat, outcome in rows if outcome == Seat.Outcome.WIN)
    return Score(wins, len({age for age, _, outcome in rows if outcome == Seat.Outcome.DRAW}))
