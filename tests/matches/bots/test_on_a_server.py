import pytest

from tests.support.bots import miss, my_turn, play_out, start, when
from tests.support.clients import Client
from tests.support.services import wait_until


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


def hiding(answer, guest, **options):
    match = start(guest, seat=0, **options)
    guest.server.sql("UPDATE play_match SET answers = %s WHERE public_id = %s", answer, match["id"])
    return match


def test_a_bot_with_no_legal_word_resigns(guest):
    match = hiding("jazzq", guest, hard=True)
    guest.post(f"/matches/{match['id']}/guesses", word="jazzy", move=0)
    result = when(guest, match, my_turn)["result"]
    assert (result["winner"], result["reason"]) == (0, "resignation")


def test_bots_and_reviews_leave_a_withdrawn_word_alone(server):
    def reply():
        guest = Client.guest(server)
        match = hiding("cheek", guest, difficulty="expert")
        guest.post(f"/matches/{match['id']}/guesses", word="cheep", move=0)
        return guest, when(guest, match, my_turn)

    def has_heard():
        guest, match = reply()
        return match["result"] and "cheer" not in str(guest.get(f"/matches/{match['id']}/review"))

    server.sql(
        "INSERT INTO words_override (word, kind, created_at) VALUES ('cheer', 'withdrawn', '2027-01-01 00:00:00')"
    )
    try:
        wait_until(has_heard, "the server to read the change", seconds=10)
        assert {reply()[1]["puzzles"][0]["rows"][1]["word"] for _ in range(6)} == {"cheek"}
    finally:
        server.sql("DELETE FROM words_override WHERE word = 'cheer'")
