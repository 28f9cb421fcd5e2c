"""Seating bots, and the note that says when one is on move. No server runs here, so no bot moves unasked."""

import pytest

from matches.bots import selectors, services, timing
from matches.bots.models import Turn
from matches.play import services as play
from matches.play.decisions import Intent
from matches.rules.match import Kind
from tests.support.bots import against_bots
from tests.support.matches import friendly
from tests.support.players import app, refusal
from tests.support.queries import statements_run
from tests.support.races import race
from wordgame.core import clock


def bot_guesses(game, table=None, word=None):
    table = table or game.table
    services.act(seen=table, intent=Intent(Kind.GUESS, word or game.wrong_word(), table.state.move), now=clock.now())


def test_the_list_of_bots_names_each_as_its_seat_will(ada):
    bots = app().get("/api/v1/bots").json()["results"]
    assert [bot["level"] for bot in bots] == [1, 2, 3, 4, 5]
    match = app(ada).post("/api/v1/matches", {"mode": "og", "clock": "1d", "bot": bots[2]["level"]}).json()
    assert match["seats"][1 - match["you"]]["name"] == f"Bot {bots[2]['name']}"


def test_bots_fill_the_other_seats_and_are_named_as_bots(ada):
    created = app(ada).post("/api/v1/matches", {"mode": "go", "clock": "1d", "seats": 4, "bot": 5})
    match = created.json()
    assert (created.status_code, match["status"], match["pool"]) == (201, "active", None)
    bots = [(seat["name"], seat["bot"], seat["rating"]) for seat in match["seats"] if seat["name"] != "ada"]
    assert bots == [("Bot Vesper", 5, None), ("Bot Vesper 2", 5, None), ("Bot Vesper 3", 5, None)]
    assert app(ada).get(f"/api/v1/matches/{match['id']}").json()["seats"] == match["seats"]


@pytest.mark.parametrize("level", [0, 6, "Pip", True, 1.5, [1]])
def test_a_level_that_does_not_exist_is_refused(ada, level):
    response = app(ada).post("/api/v1/matches", {"mode": "og", "clock": "3m", "bot": level})
    assert refusal(response) == (400, "invalid")
    assert list(response.json()["fields"]) == ["bot"]


def test_beating_a_bot_moves_no_rating(ada):
    table = against_bots(ada, seat=0).solve()
    assert table.state.result.winner == 0
    assert [(player.rating, player.rating_change) for player in table.players] == [(None, None)] * 2


def test_a_rematch_begins_at_once_with_the_seats_rotated(ada):
    game = against_bots(ada, seat=0)
    game.solve()
    rematch = play.rematch(match_id=game.id, player=ada)
    assert (rematch.state.status, [player.name for player in rematch.players]) == ("active", ["Bot Mabel", "ada"])
    assert Turn.objects.get().pk == rematch.pk


def test_a_turn_is_noted_only_while_a_bot_is_on_move(ada):
    game = against_bots(ada, seat=0, clock="untimed")
    assert selectors.matches_due(by=clock.now()) == []
    game.guess()
    assert selectors.matches_due(by=clock.now()) == [game.table.pk]
    bot_guesses(game)
    assert not Turn.objects.exists()
    game.guess()
    game.do(ada, "resign")
    assert not Turn.objects.exists()


def test_a_live_turn_is_not_due_before_its_pause_has_passed(ada, passes):
    game = against_bots(ada, seat=0)
    game.guess()
    assert selectors.matches_due(by=clock.now()) == []
    passes(seconds=9)
    assert selectors.matches_due(by=clock.now()) == [game.table.pk]


def test_a_guess_between_people_asks_nothing_about_bots(ada, bo):
    game = friendly(ada, bo)
    with statements_run() as queries:
        game.guess()
    asked = str(queries)
    assert "play_event" in asked
    assert "bots_" not in asked
    assert 'UPDATE "play_seat' not in asked


def test_a_bot_drawn_first_waits_until_the_match_is_opened_but_not_for_ever(ada):
    game = against_bots(ada, seat=1)
    began = game.state.since
    assert timing.waits_for_a_person(game.table, began)
    assert not timing.waits_for_a_person(game.table, began + timing.LONGEST_WAIT_TO_OPEN_MS)
    play.look(match_id=game.id, player=ada)
    assert not timing.waits_for_a_person(game.table, began)
    assert not timing.waits_for_a_person(against_bots(ada, seat=1, clock="1d").table, began)


def test_a_bot_declines_a_draw_by_playing_on(ada):
    game = against_bots(ada, seat=0)
    seen = game.guess()
    game.do(ada, "draw")
    bot_guesses(game, seen)
    assert (game.state.move, game.state.draw_offer, game.state.status) == (2, None, "active")


def test_a_bot_does_not_play_on_after_the_match_has_ended(ada):
    game = against_bots(ada, seat=0)
    seen = game.guess()
    game.do(ada, "resign")
    bot_guesses(game, seen)
    assert (game.state.move, game.state.result.winner) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_servers_racing_for_one_turn_make_one_guess(ada):
    game = against_bots(ada, seat=0, seats=3)
    seen = game.guess("geese" if game.answer != "geese" else "those")
    words = [word for word in ("crane", "slate", "audio", "pitch") if word != game.answer]
    race(*(lambda word=word: bot_guesses(game, seen, word) for word in words))
    assert (game.state.move, game.state.turn) == (2, 2)


def test_a_player_has_only_so_many_matches_with_bots_going_on(ada, bo):
    def start(player):
        return app(player).post("/api/v1/matches", {"mode": "og", "clock": "untimed", "bot": 5, "seats": 3})

    played = against_bots(ada, seat=0)
    played.solve()
    left_to_the_bots = against_bots(ada, seat=0, seats=3)
    left_to_the_bots.guess()
    left_to_the_bots.do(ada, "resign")
    friendly(ada, bo)
    *_, last = (start(ada).json()["id"] for _ in range(19))
    assert refusal(start(ada)) == refusal(app(ada).post(f"{played.url}/rematch")) == (409, "not_allowed_now")
    assert start(bo).status_code == 201
    app(ada).post(f"/api/v1/matches/{last}/abort")
    assert start(ada).status_code == 201
