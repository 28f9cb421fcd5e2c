from matches.play import services
from tests.support.matches import friendly, ranked
from tests.support.players import app, refusal

SEAT_FIELDS = ("points", "attempts_left", "clock_ms", "left")


def replay(game):
    return app().get(f"{game.url}/replay").json()


def boards(game):
    return [(step["move"], step["puzzle"], step["rows"], step["turn"]) for step in replay(game)["steps"]]


def test_each_step_is_what_the_seats_saw_at_the_time(ada, bo, passes):
    game = ranked(ada, bo)

    def seats():
        return [{field: seat[field] for field in SEAT_FIELDS} for seat in app(ada).get(game.url).json()["seats"]]

    seen = [seats()]
    for move in (game.guess, game.guess, game.guess, game.solve):
        passes(seconds=7)
        move()
        seen.append(seats())
    assert [step["seats"] for step in replay(game)["steps"]] == seen
    assert boards(game) == [(0, 0, 0, 0), (1, 0, 1, 1), (2, 0, 2, 0), (3, 0, 3, 1), (4, 0, 4, None)]


def test_a_solve_at_the_first_guess_still_starts_from_an_empty_board(ada, bo):
    game = ranked(ada, bo)
    game.solve()
    assert boards(game) == [(0, 0, 0, 0), (1, 0, 1, None)]


def test_a_chain_shows_each_solve_before_the_next_puzzle_and_no_unreached_word(ada, bo, client):
    game = friendly(ada, bo, mode="go", length=18)
    game.solve()
    game.solve()
    game.do(ada, "resign")
    assert boards(game) == [
        (0, 0, 0, 0),
        (1, 0, 1, None),
        (1, 1, 1, 1),
        (2, 1, 2, None),
        (2, 2, 2, 0),
        (2, 2, 2, None),
    ]
    page = client.get(f"/m/{game.id}/replay").text
    assert [answer in page for answer in game.state.setup.answers] == [True, True, True, False, False]


def test_a_table_of_three_replays_through_timeouts(ada, bo, cy, passes):
    game = friendly(ada, bo, cy, clock="1m")
    game.guess()
    passes(seconds=61)
    services.expire_due()
    game.guess()
    passes(minutes=2)
    left = [[seat["left"] for seat in step["seats"]] for step in replay(game)["steps"]]
    assert left == [[False] * 3, [False] * 3, [False, True, False], [True, True, False]]


def test_a_match_without_a_result_has_no_replay(ada, bo, client):
    going, aborted = friendly(ada, bo), friendly(ada, bo)
    going.guess()
    aborted.do(ada, "abort")
    for game in (going, aborted):
        assert refusal(app().get(f"{game.url}/replay")) == (409, "not_allowed_now")
        assert client.get(f"/m/{game.id}/replay").url == f"/m/{game.id}"
    assert client.get("/m/nothing/replay").status_code == 404
