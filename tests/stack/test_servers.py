import signal
import subprocess

import pytest

from tests.browser.duels import wrong_words
from tests.support.clients import Client, duel
from tests.support.players import PASSWORD
from tests.support.servers import Server


def play(game, word, move):
    """The seat on move guesses, and both boards must show it."""
    game.sockets[move % 2].guess(word, move)
    for socket in game.sockets:
        frame = socket.next("guess")
        assert (frame["move"], frame["row"]["word"]) == (move + 1, word)


def snapshot(socket, **wanted):
    while not wanted.items() <= (match := socket.next("snapshot")["match"]).items():
        pass
    return match


def presence(socket, seat, present):
    while (frame := socket.next("presence"))["seat"] != seat or frame["present"] != present:
        pass
    return frame


def test_a_match_is_played_with_each_seat_on_a_different_server(stack):
    with duel(*stack.servers) as game:
        (answer,) = stack.servers[0].answers(game.id)
        words = [*wrong_words([answer], 4), answer]
        for move, word in enumerate(words):
            play(game, word, move)
        ends = [snapshot(socket, status="finished") for socket in game.sockets]
    assert [end["you"] for end in ends] == [0, 1]
    for end in ends:
        assert [row["word"] for row in end["puzzles"][0]["rows"]] == words
        assert end["result"]["winner"] == 0


def test_players_who_queue_on_different_servers_are_paired_and_told(stack):
    ada, bo = (Client.account(server) for server in stack.servers)
    with ada.socket() as socket:
        ada.post("/queue", pool="og-5m")
        ticket = bo.post("/queue", pool="og-5m")
        frame = socket.next("paired")
    assert (frame["match"], frame["pool"], frame["live"]) == (ticket["match"], "og-5m", True)


def test_presence_is_shared_and_a_killed_servers_players_are_gone(stack):
    with duel(*stack.servers) as game:
        game.sockets[1].close()
        presence(game.sockets[0], 1, False)
        with game.players[1].socket(game.id) as again:
            assert [seat["present"] for seat in again.next("snapshot")["match"]["seats"]] == [True, True]
            presence(game.sockets[0], 1, True)
            game.players[1].server.stop(signal.SIGKILL)
            presence(game.sockets[0], 1, False)
        moved = Client(game.players[0].server, game.players[1].token)
        assert moved.get(f"/matches/{game.id}")["you"] == 1


def test_rate_limits_are_shared(stack):
    name = Client.account(stack.servers[0]).get("/me")["name"]

    def sign_in(server, password):
        body = {"username": name, "password": password}
        return Client(server).request("POST", "/_allauth/app/v1/auth/login", json=body)

    assert sign_in(stack.servers[1], PASSWORD).is_success
    for attempt in range(10):
        sign_in(stack.servers[attempt % 2], "not the password")
    for server in stack.servers:
        assert sign_in(server, PASSWORD).json()["errors"][0]["code"] == "too_many_login_attempts"


def test_play_goes_on_while_redis_is_restarted(stack):
    with duel(*stack.servers) as game, game.players[0].socket() as own:
        (answer,) = stack.servers[0].answers(game.id)
        words = [*wrong_words([answer], 5), answer]
        play(game, words[0], 0)
        stack.redis.stop(signal.SIGKILL)
        play(game, words[1], 1)
        play(game, words[2], 2)
        stack.redis.start()
        own.next("resync")
        for move in (3, 4, 5):
            play(game, words[move], move)
        for socket in game.sockets:
            end = snapshot(socket, status="finished")
            assert [row["word"] for row in end["puzzles"][0]["rows"]] == words
            assert [seat["present"] for seat in end["seats"]] == [True, True]


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"WORDGAME_SECRET_KEY": ""}, "the same WORDGAME_SECRET_KEY"),
        ({"REDIS_URL": "", "WORDGAME_WORKER": "off"}, "the same REDIS_URL"),
    ],
)
def test_a_server_that_does_not_match_the_running_ones_says_why_and_exits(stack, tmp_path, changes, advice):
    odd = Server(tmp_path, **stack.settings | changes)
    ran = subprocess.run(odd.argv, env=odd.env, capture_output=True, text=True, timeout=60, check=False)
    odd.output.close()
    assert ran.returncode == 1
    assert advice in ran.stderr
    assert "Traceback" not in ran.stderr
