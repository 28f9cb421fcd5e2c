"""Matches against bots, in the test's database and on a real server."""

from matches.play import services
from matches.rules.clocks import CLOCKS
from matches.rules.options import choose_options
from tests.support.matches import Game
from tests.support.services import wait_until
from tests.support.words import misses


def against_bots(player, *, seat, level=3, seats=2, clock="3m", mode="og"):
    """Draws lots until the player has this seat."""
    terms = {"options": choose_options(mode), "clock": CLOCKS[clock], "seats": seats, "level": level}
    while (table := services.play_bots(player=player, **terms)).seat_of(player.pk) != seat:
        Game(table.id, [player]).do(player, "abort")
    return Game(table.id, [player])


def start(client, *, seat=None, **options):
    """A new match on a server; with `seat`, one in which the client has drawn it."""
    while True:
        match = client.post("/matches", **{"mode": "og", "clock": "untimed", "bot": 3, **options})
        if seat in (None, match["you"]):
            return match


def when(client, match, condition):
    """The match, once the condition holds of it."""

    def check():
        latest = client.get(f"/matches/{match['id']}")
        return condition(latest) and latest

    return wait_until(check, "the bots", seconds=20)


def my_turn(match):
    return match["turn"] in (None, match["you"])


def miss(client, match):
    """Guesses a word that is none of the answers."""
    played = [row["word"] for row in match["puzzles"][-1]["rows"]]
    word = next(misses(client.server.answers(match["id"]), played=played))
    return client.post(f"/matches/{match['id']}/guesses", word=word, move=match["move"])


def play_out(client, match):
    while (match := when(client, match, my_turn))["status"] == "active":
        miss(client, match)
    return match
