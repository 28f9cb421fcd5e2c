from dataclasses import fields

import pytest

from matches.reviews import selectors
from matches.reviews.payloads import ReviewPayload, ReviewRowPayload
from matches.solver.processes import SolverProcess
from matches.solver.reports import Review, ReviewRow
from tests.support.matches import friendly
from tests.support.players import app, refusal
from tests.support.solo import Soloist


@pytest.fixture
def fill_the_queue(monkeypatch):
    return lambda: monkeypatch.setattr(selectors, "SOLVER", SolverProcess("full", places=0, niceness=0))


def test_a_match_is_reviewed_only_once_it_has_ended(ada, bo, cy):
    game = friendly(ada, bo)
    first = game.guess().state.log[-1].word
    assert refusal(app(ada).get(f"{game.url}/review")) == (409, "not_allowed_now")
    game.solve()
    review = app(cy).get(f"{game.url}/review").json()
    opening, solving = review["rows"]
    assert (opening["word"], solving["word"]) == (first, game.answer)
    assert opening["candidates_before"] > opening["candidates_after"] == solving["candidates_before"]
    assert review["chances_at_end"] == [0, 1]


def test_a_chain_is_not_reviewed_between_its_puzzles(ada, bo):
    game = friendly(ada, bo, mode="go")
    game.solve()
    assert refusal(app(ada).get(f"{game.url}/review")) == (409, "not_allowed_now")


def test_an_aborted_match_has_an_empty_review(ada, bo):
    game = friendly(ada, bo)
    game.do(ada, "abort")
    assert app(ada).get(f"{game.url}/review").json()["rows"] == []


def test_a_review_needs_a_sign_in_and_a_game(ada):
    assert refusal(app().get("/api/v1/matches/nothing/review")) == (401, "not_authenticated")
    assert refusal(app(ada).get("/api/v1/matches/nothing/review")) == (404, "not_found")
    assert refusal(app(ada).get("/api/v1/solo/nothing/review")) == (404, "not_found")


def test_a_solo_game_is_reviewed_for_its_player_alone_once_it_has_ended(ada, bo):
    soloist = Soloist(ada)
    game = soloist.daily().miss(2)
    path = f"/solo/{game.id}/review"
    assert refusal(soloist.get(path)) == (409, "not_allowed_now")
    game.solve()
    rows = soloist.get(path).json()["rows"]
    assert [row["word"] for row in rows] == [row["word"] for row in game["puzzles"][0]["rows"]]
    assert refusal(Soloist(bo).get(path)) == (404, "not_found")


def test_a_full_queue_refuses_new_reviews_but_not_those_already_made(ada, fill_the_queue):
    soloist = Soloist(ada)
    old, new = (f"/solo/{soloist.practice().miss().solve().id}/review" for _ in range(2))
    first = soloist.get(old).json()
    fill_the_queue()
    assert soloist.get(old).json() == first
    response = soloist.get(new)
    assert (*refusal(response), response["Retry-After"]) == (429, "rate_limited", "1")


@pytest.mark.parametrize(("payload", "report"), [(ReviewPayload, Review), (ReviewRowPayload, ReviewRow)])
def test_the_schema_names_every_field_of_a_review(payload, report):
    assert list(payload.__annotations__) == [field.name for field in fields(report)]
