from matches.reviews import selectors
from matches.solver.processes import SolverProcess
from tests.support.matches import friendly
from tests.support.players import browser
from tests.support.solo import Soloist


def test_an_open_match_sends_its_reader_back_and_an_ended_one_is_shown_to_a_visitor(client, ada, bo):
    game = friendly(ada, bo)
    assert client.get(f"/m/{game.id}/review").url == f"/m/{game.id}"
    game.solve()
    assert f"guess 1, {game.answer.upper()}" in client.get(f"/m/{game.id}/review").text
    assert client.get("/m/nothing/review").status_code == 404


def test_a_solo_review_is_shown_to_its_player_alone(client, ada, bo):
    game = Soloist(ada).daily().miss()
    path = f"/solo/{game.id}/review"
    assert browser(ada).get(path).url == f"/solo/{game.id}"
    game.solve()
    assert "Solved in 2 guesses" in browser(ada).get(path).text
    assert [reader.get(path).status_code for reader in (browser(bo), client)] == [404, 404]


def test_behind_a_full_queue_the_page_asks_again_by_itself(client, ada, bo, monkeypatch):
    monkeypatch.setattr(selectors, "SOLVER", SolverProcess("full", places=0, niceness=0))
    game = friendly(ada, bo)
    game.solve()
    response = client.get(f"/m/{game.id}/review")
    assert (response.status_code, response["Refresh"]) == (429, "1")
