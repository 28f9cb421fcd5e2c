"""Against a real server on SQLite."""

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.support.clients import Client, duel
from tests.support.words import given_away


@pytest.fixture
def match(server):
    with duel(server) as started:
        yield started


def test_a_guess_reaches_both_seats_and_a_spectator_once_it_is_stored(server, match):
    with Client.guest(server).socket(match.id) as spectator:
        assert spectator.next()["match"]["you"] is None
        match.sockets[0].guess("CECUM", 0)
        frames = [socket.next("guess") for socket in (*match.sockets, spectator)]
    assert server.sql(
        "SELECT word FROM play_event JOIN play_match m ON m.id = match_id WHERE public_id = %s", match.id
    )[-1] == ("cecum",)
    assert frames[0] == frames[1] == frames[2]
    assert frames[0].items() >= {"version": 2, "move": 1, "turn": 1}.items()
    assert (frames[0]["row"]["word"], frames[0]["row"]["seat"], len(frames[0]["clocks_ms"])) == ("cecum", 0, 2)


def test_a_guess_over_http_reaches_the_sockets_and_play_goes_on_there(match):
    match.players[0].post(f"/matches/{match.id}/guesses", word="cecum", move=0)
    assert match.sockets[1].next("guess")["move"] == 1
    match.sockets[1].guess("geese", 1)
    assert [match.sockets[0].next("guess")["move"] for _ in range(2)] == [1, 2]


def test_a_solve_is_followed_by_a_snapshot_and_the_socket_stays_open(server):
    with duel(server, mode="go", length=8) as match:
        answers, watcher = server.answers(match.id), match.sockets[1]
        for move, answer in enumerate(answers):
            assert not given_away(watcher.heard, *answers[move:])
            match.sockets[move % 2].guess(answer, move)
            guess, snapshot = watcher.next("guess"), watcher.next()
            assert (snapshot["type"], snapshot["match"]["version"]) == ("snapshot", guess["version"])
            assert snapshot["match"]["puzzles"][move]["answer"] == answer
        assert (guess["turn"], snapshot["match"]["status"]) == (None, "finished")
        watcher.send({"type": "sync"})
        assert watcher.next()["match"]["result"]["winner"] == 0


def test_bad_frames_get_an_error_and_cost_nothing(server, match):
    mover, waiting = match.sockets
    with Client.guest(server).socket(match.id) as stranger:
        for socket, frame, code, move in [
            (mover, "{", "invalid", None),
            (mover, "[]", "invalid", None),
            (mover, "[" * 30_000, "invalid", None),
            (mover, b"\xff", "invalid", None),
            (mover, {"type": ["guess"]}, "invalid", None),
            (mover, {"type": "guess", "move": 0}, "invalid", 0),
            (mover, {"type": "guess", "word": "cecum", "move": "0"}, "invalid", None),
            (mover, {"type": "guess", "word": "cat", "move": 0}, "wrong_length", 0),
            (mover, {"type": "guess", "word": "zzzz\ud800", "move": 0}, "unknown_word", 0),
            (mover, {"type": "guess", "word": "cecum", "move": 7}, "stale", 7),
            (waiting, {"type": "guess", "word": "cecum", "move": 0}, "not_your_turn", 0),
            (stranger, {"type": "guess", "word": "cecum", "move": 0}, "forbidden", 0),
        ]:
            socket.send(frame)
            error = socket.next("error")
            assert (error["code"], error["move"]) == (code, move)
    mover.guess("cecum", 0)
    assert waiting.next("guess")["version"] == 2


def test_an_oversized_frame_closes_the_socket(match):
    match.sockets[0].send("x" * 70_000)
    with pytest.raises(ConnectionClosedError):
        match.sockets[0].next("error")


def test_a_repeat_is_answered_with_a_snapshot(match):
    for _ in range(2):
        match.sockets[0].guess("cecum", 0)
    assert match.sockets[0].next("guess")["move"] == 1
    assert match.sockets[0].next()["match"]["move"] == 1


def test_a_draw_offer_and_its_lapse_are_both_shown(match):
    match.sockets[0].guess("cecum", 0)
    match.sockets[1].next("guess")
    match.players[0].post(f"/matches/{match.id}/draw")
    assert match.sockets[1].next("snapshot")["match"]["draw_offer"] == 0
    match.sockets[1].guess("geese", 1)
    assert match.sockets[1].next("snapshot")["match"]["draw_offer"] is None


def test_presence_follows_a_seats_first_and_last_socket(match):
    watcher = match.sockets[1]
    watcher.send({"type": "sync"})
    assert [seat["present"] for seat in watcher.next("snapshot")["match"]["seats"]] == [True, True]
    with match.players[0].socket(match.id) as second_tab:
        second_tab.next("snapshot")
        match.sockets[0].close()
    assert watcher.next().items() >= {"type": "presence", "seat": 0, "present": False}.items()
    with match.players[0].socket(match.id):
        assert watcher.next().items() >= {"type": "presence", "seat": 0, "present": True}.items()


def test_the_host_hears_the_match_start_and_a_rematch_asked(server):
    host, friend = Client.guest(server), Client.guest(server)
    match_id = host.post("/matches", mode="og", clock="3m")["id"]
    with host.socket(match_id) as socket:
        assert socket.next()["match"]["status"] == "waiting"
        friend.post(f"/matches/{match_id}/join")
        assert socket.next()["match"]["status"] == "active"
        friend.post(f"/matches/{match_id}/abort")
        assert socket.next()["match"]["status"] == "aborted"
        rematch = friend.post(f"/matches/{match_id}/rematch")
        assert socket.next()["match"]["rematch"]["id"] == rematch["id"]


def test_the_server_ends_a_match_on_time_and_says_so(server, match):
    match.sockets[0].guess("cecum", 0)
    match.sockets[0].next("guess")
    server.age(match.id, 180_000)
    assert match.sockets[0].next("snapshot")["match"]["result"].items() >= {"winner": 0, "reason": "timeout"}.items()


def test_a_row_tampered_with_behind_the_cache_is_disputed(server, match):
    match.sockets[0].guess("cecum", 0)
    match.sockets[1].next("guess")
    server.sql(
        "UPDATE play_event SET points = 99 WHERE match_id = (SELECT id FROM play_match WHERE public_id = %s)", match.id
    )
    match.sockets[1].guess(server.answers(match.id)[0], 1)
    assert match.sockets[1].next("snapshot")["match"]["status"] == "disputed"


def test_being_paired_is_announced(server):
    ada, bo = Client.account(server), Client.account(server)
    with ada.socket() as socket:
        ada.post("/queue", pool="go-45m-hard")
        ticket = bo.post("/queue", pool="go-45m-hard")
        assert socket.next("paired")["match"] == ticket["match"]


def test_a_handshake_needs_a_sign_in_and_a_match_and_a_cookie_needs_our_origin(server, match):
    player = match.players[0]
    cookie = {"Cookie": f"sessionid={player.token}"}
    for match_id, headers in [
        (match.id, {}),
        (None, {}),
        (match.id, {"X-Session-Token": "wrong"}),
        ("nothing", {"X-Session-Token": player.token}),
        ("no/route", {"X-Session-Token": player.token}),
        (match.id, cookie),
        (match.id, {**cookie, "Origin": "http://elsewhere.example"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            player.socket(match_id, headers=headers)
    with player.socket(match.id, headers={**cookie, "Origin": server.url}) as socket:
        assert socket.next()["match"]["you"] == 0
