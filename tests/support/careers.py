"""Years of ranked duels, written straight to the database."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from matches.play.models import Match, Seat
from matches.ratings.services import Duel, rate


@transaction.atomic
def career(player, opponents, games, *, pool="og-3m", wins=0.55):
    """`games` settled duels against the opponents in turn. They have no log, so they can be listed but not opened."""
    luck, now = Random(games), timezone.now()
    options = {"mode": "og", "length": 5, "difficulty": "expert", "hard": False, "clock": "3m", "size": 2, "began": 0}
    ending = {"answers": "those", "status": "finished", "reason": "points", "settled_at": now}
    matches = Match.objects.bulk_create(
        Match(pool=pool, created_at=now - timedelta(hours=games - number), **options, **ending)
        for number in range(games)
    )
    duels, seats = [], []
    for number, match in enumerate(matches):
        won, pair = luck.random() < wins, (player.pk, opponents[number % len(opponents)].pk)
        duels.append(Duel(match.pk, pool, pair, (int(won), int(not won))))
        seats += [
            Seat(match=match, number=seat, user_id=pair[seat], founding=True, outcome=outcome, points=points)
            for seat, (outcome, points) in enumerate([("win", 120), ("loss", 45)][:: 1 if won else -1])
        ]
    if pool:
        for seat, entry in zip(seats, rate(duels), strict=True):
            seat.rating, seat.rating_change = entry.before, entry.change
    Seat.objects.bulk_create(seats)
