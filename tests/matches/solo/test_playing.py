import pytest

from tests.support.players import app, refusal
from tests.support.queries import statements_run
from tests.support.solo import Soloist, grant


def test_a_game_has_the_shape_of_the_contract(rich):
    game = rich.practice("those")
    game.guess("  GEESE ")
    game.buy("reveal")
    expected = {
        "kind": "practice",
        "date": None,
        "mode": "og",
        "length": 5,
        "difficulty": "standard",
        "hard": False,
        "status": "active",
        "version": 2,
        "move": 1,
        "puzzles": [
            {
                "attempts": 6,
                "answer": None,
                "revealed": [{"position": 0, "letter": "t"}],
                "removed": [],
                "rows": [{"word": "geese", "marks": "---GG", "carried": False}],
            }
        ],
        "prices": {"reveal": 25, "remove": 40, "extra_guess": None},
        "reward": None,
    }
    assert {field: game[field] for field in expected} == expected
    assert "those" not in str(game.payload)


def test_a_win_in_three_pays_67_xp_and_12_coins_itemised(poor):
    game = poor.practice().miss(2).solve()
    assert (game["status"], game["reward"]) == ("won", {"xp": 67, "coins": 12})
    assert [(line["xp"], line["coins"]) for line in game["earnings"]] == [(40, 8), (20, 4), (7, 0)]
    assert set(game["prices"].values()) == {None}
    assert (poor.me["xp"], poor.me["coins"], poor.me["streak"]) == (67, 12, 0)


def test_the_game_that_brings_a_level_says_so(poor):
    assert [poor.practice().solve()["level_reached"] for _ in range(3)] == [None, 2, None]
    assert [poor.me[field] for field in ("level", "level_starts_at", "next_level_at")] == [2, 100, 400]


def test_a_chain_won_in_14_pays_140_xp_and_28_coins(poor):
    game = poor.practice(mode="go")
    for wrong in (3, 3, 2, 1, 0):
        game.miss(wrong).solve(1)
    assert (game["move"], game["reward"]) == (14, {"xp": 140, "coins": 28})


def test_a_chain_carries_its_answers_and_is_lost_at_the_first_unsolved_puzzle(poor):
    game = poor.practice(mode="go", puzzles=10).solve(6)
    answers = game.answers
    assert [puzzle["attempts"] for puzzle in game["puzzles"]] == [6, 5, 4, 3, 2, 2, 2]
    assert [(row["word"], row["carried"]) for row in game["puzzles"][-1]["rows"]] == [(a, True) for a in answers[:6]]
    assert refusal(game.guess(answers[0])) == (422, "repeated_word")
    game.miss(2)
    assert (game["status"], game["reward"]) == ("lost", {"xp": 60, "coins": 4})
    assert [puzzle["answer"] for puzzle in game["puzzles"]] == answers[:7]


@pytest.mark.parametrize(("length", "difficulty", "puzzles"), [(2, "casual", 10), (20, "casual", 10), (9, "expert", 7)])
def test_practice_takes_every_option(poor, length, difficulty, puzzles):
    game = poor.practice(mode="go", length=length, difficulty=difficulty, puzzles=puzzles).solve()
    assert (game["status"], game["length"], game["difficulty"]) == ("won", length, difficulty)
    assert len(set(game.answers)) == game["puzzle_count"] == puzzles


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"kind": "weekly"}, "kind"),
        ({"mode": "xx"}, "mode"),
        ({"length": 1}, "length"),
        ({"length": 21}, "length"),
        ({"mode": "go", "puzzles": 6}, "puzzles"),
        ({"date": "2025-01-01"}, "date"),
        ({"kind": "daily", "length": 6}, "length"),
        ({"kind": "daily", "mode": "go", "puzzles": 7}, "puzzles"),
        ({"kind": "daily", "date": "yesterday"}, "date"),
    ],
)
def test_a_bad_option_is_named(poor, body, field):
    response = poor.post("/solo", **{"kind": "practice", "mode": "og", **body})
    assert (refusal(response), list(response.json()["fields"])) == ((400, "invalid"), [field])


def test_a_refused_word_costs_nothing(poor):
    game = poor.practice("cynic", hard=True)
    game.guess("cecum")
    codes = [game.guess(word).json()["code"] for word in ("cat", "zzzzz", "cecum", "candy")]
    assert codes == ["wrong_length", "unknown_word", "repeated_word", "hard_mode"]
    assert (game.reload()["move"], game["version"]) == (1, 1)


def test_a_repeated_guess_returns_the_game_even_after_its_end_and_pays_once(poor):
    game = poor.practice("those")
    game.guess("geese")
    game.guess("those")
    ended = game.payload
    for move, word in enumerate(["Geese", "those"]):
        assert game.send("guesses", word=word, move=move).json() == ended
    assert poor.me["coins"] == 12


def test_refusals_come_in_the_order_invalid_stale_game_over_then_the_word(poor):
    game = poor.practice().solve()
    assert refusal(game.send("guesses", word=7, move=5)) == (400, "invalid")
    assert refusal(game.send("guesses", word="x", move=0)) == (409, "stale")
    assert refusal(game.send("guesses", word="x", move=10**30)) == (409, "stale")
    assert refusal(game.send("guesses", word="x", move=1)) == (409, "game_over")
    assert refusal(game.send("give-up")) == (409, "game_over")


def test_giving_up_drops_an_untouched_practice_game_and_loses_a_begun_one(poor):
    dropped, lost = poor.practice().give_up().give_up(), poor.practice().miss().give_up().give_up()
    assert [(game["status"], game["version"]) for game in (dropped, lost)] == [("dropped", 1), ("lost", 2)]
    assert lost["puzzles"][0]["answer"] == lost.answers[0]
    assert poor.get("/me/ledger").json()["results"] == []


def test_a_game_is_only_its_players_and_resumes_on_any_device(poor, rich):
    game = poor.practice().miss()
    assert Soloist(poor.player).get(f"/solo/{game.id}").json() == game.payload
    assert refusal(rich.get(f"/solo/{game.id}")) == (404, "not_found")
    assert refusal(rich.post(f"/solo/{game.id}/guesses", word="those", move=1)) == (404, "not_found")
    assert refusal(app().get(f"/api/v1/solo/{game.id}")) == (401, "not_authenticated")


def test_games_are_listed_newest_first_and_by_status(poor, rich):
    won, lost, active = poor.practice().solve(), poor.practice().miss(6).give_up(), poor.practice()
    rich.practice()

    def listed(**query):
        return [game["id"] for game in poor.get("/solo", **query).json()["results"]]

    assert listed() == listed(status="") == [active.id, lost.id, won.id]
    assert listed(status="active") == [active.id]
    assert listed(status=["won", "lost"]) == [lost.id, won.id]
    assert refusal(poor.get("/solo", status="odd")) == (400, "invalid")


def test_records_count_finished_games_by_kind_and_mode(poor):
    for wrong in (2, 2, 0):
        poor.practice().miss(wrong).solve()
    poor.practice().miss().give_up()
    poor.practice().give_up()
    poor.daily("go").solve()
    records = {(r["kind"], r["mode"]): r for r in poor.get("/me/solo").json()["results"]}
    assert {key: (r["played"], r["won"]) for key, r in records.items()} == {
        ("daily", "og"): (0, 0),
        ("daily", "go"): (1, 1),
        ("practice", "og"): (4, 3),
        ("practice", "go"): (0, 0),
    }
    assert records["practice", "og"]["distribution"] == [{"guesses": 1, "games": 1}, {"guesses": 3, "games": 2}]


def statements(work):
    with statements_run() as captured:
        assert work().status_code == 200
    return [sql.split()[0] for sql in captured if "SAVEPOINT" not in sql]


@pytest.mark.parametrize("solved", [0, 4])
def test_a_guess_takes_four_queries_however_long_the_game(poor, solved):
    game = poor.daily("go").solve(solved)
    word = next(word for word in ("geese", "fjord", "cecum") if word not in game.answers)
    assert statements(lambda: game.guess(word)) == ["SELECT", "SELECT", "SELECT", "UPDATE"]


def test_a_winning_daily_guess_takes_nine_queries_and_a_list_two(poor):
    grant(poor.player, 1)
    game = poor.daily()
    (answer,) = game.answers
    assert len(statements(lambda: game.guess(answer))) == 9
    poor.practice()
    assert len(statements(lambda: poor.get("/solo"))) == 2
