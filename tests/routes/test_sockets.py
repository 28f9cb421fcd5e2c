"""Every socket for each role, and every frame against the OpenAPI document, on a real server."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.routes.contract import check_frame
from tests.support.clients import Client, duel
from tests.support.moderators import appoint_on
from wordgame.reference.sockets import SOCKETS
from wordgame.urls import sockets

# What a stranger, a guest, a member, the seat on move and a moderator get for a guess.
ACCESS = {
    "ws/v1/matches/<slug:match_id>": ["refused", "forbidden", "forbidden", "guess", "forbidden"],
    "ws/v1/watch/<slug:match_id>": ["invalid"] * 5,
    "ws/v1/me": ["refused", *["invalid"] * 4],
    "": ["refused"] * 5,
}


def guess_through(client, route, match_id):
    try:
        socket = client.socket(match_id if "<" in route or not route else None, route=(route or "//none").split("/")[2])
    except InvalidStatus:
        return "refused"
    with socket:
        socket.guess("cecum", 0)
        while (frame := socket.next())["type"] not in ("guess", "error"):
            pass
        return frame.get("code", "guess")


@pytest.fixture(scope="module")
def others(server):
    moderator = Client.account(server)
    appoint_on(server, moderator.get("/me")["name"])
    return Client(server), Client.guest(server), Client.account(server), moderator


def test_every_socket_has_an_entry_here_and_in_the_reference():
    routes = [str(each.pattern) for each in sockets]
    assert routes == list(ACCESS)
    assert [re.sub(r"<slug:(\w+)>", r"{\1}", f"/{route}") for route in routes if route] == list(SOCKETS)


@pytest.mark.parametrize("route", ACCESS)
def test_each_role_gets_what_it_should(server, others, route):
    stranger, guest, member, moderator = others
    with duel(server) as match:
        # The owner goes last, so that the others' guesses have the right number.
        *first, of_moderator, of_owner = (
            guess_through(client, route, match.id) for client in (stranger, guest, member, moderator, match.players[0])
        )
    assert [*first, of_owner, of_moderator] == ACCESS[route]


def test_a_matchs_frames_are_as_the_reference_says(server):
    guess, sync = {"type": "guess", "word": "cecum", "move": 0}, {"type": "sync"}
    check_frame(guess, "GuessCommand")
    check_frame(sync, "SyncCommand")
    with duel(server) as match:
        socket = match.sockets[0]
        check_frame(socket.next("presence"), "PresenceFrame")
        socket.send({**guess, "word": "zzzzz"})
        check_frame(socket.next("error"), "ErrorFrame")
        socket.send(guess)
        check_frame(socket.next("guess"), "GuessFrame")
        socket.send(sync)
        check_frame(socket.next("snapshot"), "SnapshotFrame")
        match.players[1].post(f"/matches/{match.id}/phrases", phrase="nice_one")
        check_frame(socket.next("phrase"), "PhraseFrame")


def test_a_players_frames_are_as_the_reference_says(server):
    host, friend = Client.account(server), Client.account(server)
    with host.socket() as hosts, friend.socket() as friends:
        match_id = host.post("/challenges", opponent=friend.get("/me")["name"], mode="og", clock="1d")["id"]
        check_frame(friends.next("challenge"), "ChallengeFrame")
        friend.post(f"/matches/{match_id}/join")
        check_frame(hosts.next("paired"), "PairedFrame")
        friend.post(f"/matches/{match_id}/abort")
        ended = hosts.next("match_over")
        check_frame(ended, "MatchNewsFrame")
        check_frame(ended, "NoticeFrame")
        host.post("/notices/read")
        check_frame(hosts.next("notices_read"), "NoticesReadFrame")
    check_frame({"type": "resync"}, "ResyncFrame")
