"""Run inside `wordgame shell`: makes the crowd's players and first matches, far faster than signing up would."""

import json

from django.db import transaction

from accounts.models import User
from tests.support.matches import friendly, ranked
from tests.support.players import token_of
from tests.support.solo import grant

POOLS = ["og-3m", "og-3m", "og-1d"]


@transaction.atomic
def seat(*, matches, soloists):
    """Prints the seats as (token, match id), and the Solo players' tokens."""
    players = User.objects.bulk_create(User(username=f"crowd{number}") for number in range(2 * matches + soloists))
    seats = []
    for number in range(matches):
        pair = players.pop(), players.pop()
        game = ranked(*pair, POOLS[number % len(POOLS)]) if number % 2 else friendly(*pair)
        game.guess("cecum")
        seats += [(token_of(player), game.id) for player in pair]
    for player in players:
        grant(player, 10_000)
    print(json.dumps([seats, [token_of(player) for player in players]]))
