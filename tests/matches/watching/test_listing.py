from matches.friends.services import open_table
from matches.play import services
from matches.play.models import Seat
from matches.rules.clocks import CLOCKS
from matches.rules.options import choose_options
from matches.watching import selectors
from tests.support.matches import friendly, ranked
from tests.support.players import app, make_guest, refusal

URL = "/api/v1/watch"


def listed(**query):
    return [match["id"] for match in app().get(URL, query).json()["results"]]


def rated(game, rating):
    Seat.objects.filter(match__public_id=game.id).update(rating=rating)
    return game.id


def test_live_matches_come_first_the_strongest_at_the_top_and_private_ones_never(ada, bo, cy, monkeypatch):
    strong_slow, weak_slow = rated(ranked(ada, bo, "og-1d"), 2000), rated(ranked(ada, bo, "daily-og"), 900)
    live = rated(ranked(ada, bo), 1000)
    lobby = open_table(player=cy, options=choose_options("og"), clock=CLOCKS["3m"]).id
    assert lobby not in listed()
    services.join(match_id=lobby, player=make_guest())
    friendly(ada, cy)
    assert listed() == [live, lobby, strong_slow, weak_slow]
    monkeypatch.setattr(selectors, "SHOWN", 2)
    assert listed() == [live, lobby]


def test_a_finished_match_moves_to_the_replays(ada, bo):
    game = ranked(ada, bo)
    game.solve()
    friendly(ada, bo).solve()
    assert (listed(), listed(status="finished")) == ([], [game.id])
    assert refusal(app().get(URL, {"status": "waiting"})) == (400, "invalid")


def test_a_private_players_matches_are_not_listed(ada, bo):
    ranked(ada, bo).solve()
    ranked(ada, bo, "og-1d")
    bo.public = False
    bo.save()
    assert listed() == listed(status="finished") == []


def test_the_list_shows_what_a_seat_sees_in_a_fixed_number_of_queries(ada, bo, passes, django_assert_max_num_queries):
    games = [ranked(ada, bo, "go-1d") for _ in range(5)]
    for game in games:
        game.solve()
        game.guess()
    with django_assert_max_num_queries(5):
        shown = app().get(URL).json()["results"]
    assert shown == [{**app(ada).get(game.url).json(), "you": None} for game in reversed(games)]
