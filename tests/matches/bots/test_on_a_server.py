import pytest

from tests.support.bots import miss, my_turn, play_out, start, when
from tests.support.clients import Client


@pytest.fixture
def guest(server):
    return Client.guest(server)


@pytest.mark.parametrize(
    "options",
    [{"bot": 1}, {"bot": 5, "mode": "go", "clock": "1d", "seats": 3, "length": 7, "difficulty": "casual"}],
    ids=["duel", "chain"],
)
def test_bots_play_a_match_to_its_end_and_it_can_be_reviewed(guest, options):
    match = play_out(guest, start(guest, **options))
    assert (match["status"], match["result"]["reason"]) == ("finished", "points")
    guesses = [row for puzzle in match["puzzles"] for row in puzzle["rows"] if not row["carried"]]
    review = guest.get(f"/matches/{match['id']}/review")
    assert [(row["word"], row["seat"]) for row in review["rows"]] == [(row["word"], row["seat"]) for row in guesses]


def test_a_bot_drawn_first_opens(guest):
    match = when(guest, start(guest, seat=1), lambda match: match["move"])
    assert [row["seat"] for row in match["puzzles"][0]["rows"]] == [0]


def test_a_live_bot_answers_on_the_socket_and_is_charged_for_its_pause(guest):
    match = start(guest, seat=0, clock="1m", mode="go", puzzles=10)
    with guest.socket(match["id"]) as socket:
        miss(guest, match)
        socket.next("guess")
        reply = socket.next("guess")
    assert reply["row"]["seat"] == 1
    assert reply["clocks_ms"][1] < 60_000


def test_bots_left_alone_finish_the_match(guest):
    match = start(guest, seat=0, seats=4, clock="1m", mode="go", hard=True)
    miss(guest, match)
    guest.post(f"/matches/{match['id']}/resign")
    match = when(guest, match, my_turn)
    assert (match["result"]["reason"], len(match["puzzles"])) == ("points", 5)
    assert 0 not in match["result"]["top"]
