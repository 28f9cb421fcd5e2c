from base64 import b64encode

import pytest

from tests.support.matches import friendly, ranked
from tests.support.players import app, make_guest, refusal
from tests.support.words import given_away


def guess(game, player, word, move):
    return app(player).post(f"{game.url}/guesses", {"word": word, "move": move})


class TestInvitations:
    def test_two_guests_make_and_play_a_match(self, db):
        host, friend = app(make_guest()), app(make_guest())
        made = host.post("/api/v1/matches", {"mode": "go", "clock": "5m", "length": 7, "puzzles": 10, "hard": True})
        waiting = made.json()
        assert (made.status_code, waiting["status"], waiting["you"], waiting["turn"]) == (201, "waiting", 0, None)
        assert (len(waiting["seats"]), waiting["size"], waiting["pool"]) == (1, 2, None)

        started = friend.post(f"/api/v1/matches/{waiting['id']}/join").json()
        assert (started["status"], started["version"], started["turn"], started["length"]) == ("active", 1, 0, 7)
        assert {started["you"], host.get(f"/api/v1/matches/{waiting['id']}").json()["you"]} == {0, 1}

    def test_either_player_may_be_drawn_first(self, ada, bo):
        assert {friendly(ada, bo).seats[0] for _ in range(40)} == {ada, bo}

    def test_joining_twice_is_harmless_and_a_full_table_is_refused(self, ada, bo, cy):
        game = friendly(ada, bo)
        assert [app(player).post(f"{game.url}/join").json()["version"] for player in (ada, bo)] == [1, 1]
        assert refusal(app(cy).post(f"{game.url}/join")) == (409, "not_allowed_now")

    @pytest.mark.parametrize(
        ("change", "field"),
        [({"mode": "x"}, "mode"), ({"clock": "2m"}, "clock"), ({"seats": 5}, "seats"), ({"length": 21}, "length")],
    )
    def test_a_bad_option_is_named(self, ada, change, field):
        response = app(ada).post("/api/v1/matches", {"mode": "og", "clock": "3m", **change})
        assert (refusal(response), list(response.json()["fields"])) == ((400, "invalid"), [field])


class TestGuesses:
    def test_the_match_after_one_guess(self, ada, bo, passes):
        game = ranked(ada, bo)
        first, second = game.seats
        word = game.wrong_word()
        guess(game, first, f" {word.upper()} ", 0)
        passes(milliseconds=3600)
        match = app(first).get(game.url).json()
        row = game.state.puzzles[0].rows[0]
        expected = {"pool": "og-3m", "difficulty": "expert", "status": "active", "version": 1, "move": 1, "turn": 1}
        expected |= {"you": 0, "draw_offer": None, "grace_ms": 0, "abort_in_ms": None, "result": None}
        assert match.items() >= expected.items()
        seat = {"name": second.name, "rating": 1200, "rating_change": None, "attempts_left": 6, "clock_ms": 176_400}
        assert match["seats"][1].items() >= seat.items()
        shown = {"word": word, "marks": row.marks, "carried": False, "seat": 0, "points": row.points}
        assert match["puzzles"] == [{"attempts": 6, "answer": None, "rows": [shown]}]

    def test_a_refused_guess_costs_nothing(self, ada, bo, cy):
        game = friendly(ada, bo)
        played = game.guess().state.puzzles[0].rows[0].word
        waiting, mover = game.seats
        for player, word, move, expected in [
            (mover, "cat", 1, (422, "wrong_length")),
            (mover, "", 1, (422, "wrong_length")),
            (mover, "zzzzz", 1, (422, "unknown_word")),
            (mover, "caf\u00e9\0", 1, (422, "unknown_word")),
            (mover, played, 1, (422, "repeated_word")),
            (mover, played, 0, (409, "stale")),
            (mover, "cat", 2, (409, "stale")),
            (waiting, "cat", 1, (409, "not_your_turn")),
            (cy, "geese", 1, (403, "forbidden")),
            (mover, 5, 1, (400, "invalid")),
            (mover, "a" * 101, 1, (400, "invalid")),
            (mover, "geese", True, (400, "invalid")),
            (mover, "geese", -1, (400, "invalid")),
            (mover, "geese", None, (400, "invalid")),
        ]:
            assert refusal(guess(game, player, word, move)) == expected, word
        assert (game.state.version, game.mover) == (2, mover)

    def test_a_retried_guess_counts_once_even_after_the_end(self, ada, bo):
        game = friendly(ada, bo)
        solver, answer = game.mover, game.answer
        once, again = (guess(game, solver, answer, 0) for _ in range(2))
        assert (again.status_code, again.json()) == (200, once.json())
        assert refusal(guess(game, game.seats[1], "geese", 1)) == (409, "game_over")

    def test_only_ended_puzzles_show_their_answer(self, ada, bo, cy):
        game = friendly(ada, bo, mode="go", length=9)
        game.solve()
        first, *hidden = game.state.setup.answers
        for response in (app(ada).get(game.url), app(cy).get(game.url), app(bo).get("/api/v1/matches")):
            assert first in response.text
            assert not given_away(response.text, *hidden)


class TestCommands:
    @pytest.mark.parametrize("command", ["resign", "abort", "draw", "claim", "rematch"])
    def test_a_stranger_may_watch_but_not_act(self, ada, bo, cy, command):
        game = friendly(ada, bo)
        assert app(cy).get(game.url).json()["you"] is None
        assert refusal(app(cy).post(f"{game.url}/{command}")) == (403, "forbidden")
        assert refusal(app().post(f"{game.url}/{command}")) == (401, "not_authenticated")
        assert refusal(app(cy).post(f"/api/v1/matches/nothing/{command}")) == (404, "not_found")

    @pytest.mark.parametrize(("command", "guesses", "status"), [("resign", 1, "finished"), ("abort", 0, "aborted")])
    def test_repeating_ones_own_ending_is_harmless(self, ada, bo, command, guesses, status):
        game = friendly(ada, bo)
        for _ in range(guesses):
            game.guess()
        once, again = (app(ada).post(f"{game.url}/{command}").json() for _ in range(2))
        assert (once["status"], once["puzzles"][0]["answer"], again) == (status, game.answer, once)
        assert refusal(app(bo).post(f"{game.url}/{command}")) == (409, "game_over")

    def test_offering_twice_does_not_accept_ones_own_draw(self, ada, bo):
        game = friendly(ada, bo)
        game.guess()
        offers = [app(ada).post(f"{game.url}/draw").json() for _ in range(2)]
        assert [(each["status"], each["draw_offer"], each["version"]) for each in offers] == [
            ("active", game.seats.index(ada), 3)
        ] * 2
        for player in (bo, bo, ada):
            assert app(player).post(f"{game.url}/draw").json()["result"]["reason"] == "agreement"


class TestRematches:
    def test_a_rematch_waits_for_both_and_rotates_the_first_seat(self, ada, bo, cy):
        game = ranked(ada, bo)
        assert refusal(app(ada).post(f"{game.url}/rematch")) == (409, "not_allowed_now")
        game.won_by(ada)
        asked, again = (app(ada).post(f"{game.url}/rematch").json() for _ in range(2))
        assert (asked["status"], asked["awaited"], again["id"]) == ("waiting", ["bo"], asked["id"])
        assert app(bo).get(game.url).json()["rematch"] == {
            "id": asked["id"],
            "by": game.seats.index(ada),
            "begun": False,
        }
        assert refusal(app(cy).post(f"/api/v1/matches/{asked['id']}/join")) == (409, "not_allowed_now")

        agreed = app(bo).post(f"{game.url}/rematch").json()
        assert (agreed["id"], agreed["status"], agreed["pool"]) == (asked["id"], "active", "og-3m")
        ratings = {ada: 1220, bo: 1180}
        assert [(seat["name"], seat["rating"]) for seat in agreed["seats"]] == [
            (player.name, ratings[player]) for player in reversed(game.seats)
        ]

    def test_a_declined_rematch_can_be_asked_again(self, ada, bo):
        game = friendly(ada, bo)
        game.solve()
        asked = app(ada).post(f"{game.url}/rematch").json()
        assert app(bo).post(f"/api/v1/matches/{asked['id']}/abort").json()["status"] == "aborted"
        assert app(bo).get(game.url).json()["rematch"] is None
        assert app(bo).post(f"{game.url}/rematch").json()["id"] != asked["id"]

    def test_a_ranked_dailys_rematch_is_unranked(self, ada, bo):
        game = ranked(ada, bo, "daily-og")
        game.solve()
        assert app(ada).post(f"{game.url}/rematch").json()["pool"] is None


def test_my_matches_page_newest_first_in_a_fixed_number_of_queries(ada, bo, cy, django_assert_max_num_queries):
    games = [friendly(ada, bo) for _ in range(23)]
    games[0].solve()
    friendly(bo, cy)
    client = app(ada)
    with django_assert_max_num_queries(5):
        first = client.get("/api/v1/matches").json()
    second = client.get(first["next"]).json()
    assert [match["id"] for match in first["results"] + second["results"]] == [game.id for game in reversed(games)]
    assert second["next"] is None
    assert [match["id"] for match in client.get("/api/v1/matches?status=finished").json()["results"]] == [games[0].id]
    assert refusal(client.get("/api/v1/matches?status=won")) == (400, "invalid")
    assert refusal(client.get("/api/v1/matches?cursor=cD14")) == (400, "invalid")


def test_a_cursor_past_the_largest_integer_is_no_server_error(ada):
    cursor = b64encode(b"p=" + b"9" * 30).decode()
    # PostgreSQL can compare with such a number, and SQLite can't.
    assert app(ada).get("/api/v1/matches", {"cursor": cursor}).status_code in (200, 400)
