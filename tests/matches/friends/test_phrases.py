from contextlib import ExitStack

from matches.friends.services import SAYINGS
from tests.support.clients import Client
from tests.support.matches import friendly
from tests.support.players import app, refusal


def say(player, url, phrase="good_game"):
    return app(player).post(f"{url}/phrases", {"phrase": phrase}, format="json")


def test_only_a_seat_at_a_full_table_speaks_and_only_in_listed_phrases(ada, bo, cy):
    game = friendly(ada, bo)
    assert say(ada, game.url).json() in app().get("/api/v1/phrases").json()["results"]
    assert refusal(say(ada, game.url, "anything else")) == (400, "invalid")
    assert refusal(say(cy, game.url)) == (403, "forbidden")
    waiting = app(ada).post("/api/v1/matches", {"mode": "og", "clock": "3m"}, format="json").json()
    assert refusal(say(ada, f"/api/v1/matches/{waiting['id']}")) == (409, "not_allowed_now")


def test_phrases_are_rate_limited_for_each_player(ada, bo, passes):
    game = friendly(ada, bo)
    assert [say(ada, game.url).status_code for _ in range(SAYINGS.uses + 1)] == [200] * SAYINGS.uses + [429]
    assert say(bo, game.url).status_code == 200
    passes(minutes=1)
    assert say(ada, game.url).status_code == 200


def test_a_phrase_reaches_the_seats_but_neither_a_spectator_nor_across_a_block(server):
    speaker, friend, blocker, _spectator = people = [Client.guest(server) for _ in range(4)]
    match_id = speaker.post("/matches", mode="og", clock="1d", seats=3)["id"]
    friend.post(f"/matches/{match_id}/join")
    blocker.post(f"/matches/{match_id}/join")
    server.sql(
        "INSERT INTO social_block (owner_id, target_id, since) SELECT a.id, b.id, a.joined_at"
        " FROM accounts_user a, accounts_user b WHERE a.username = %s AND b.username = %s",
        *(each.get("/me")["name"] for each in (blocker, speaker)),
    )
    with ExitStack() as stack:
        sockets = [stack.enter_context(each.socket(match_id)) for each in people]
        seat, *_ = [socket.next("snapshot")["match"]["you"] for socket in sockets]
        speaker.post(f"/matches/{match_id}/phrases", phrase="good_luck")
        speaker.post(f"/matches/{match_id}/abort")
        frame = {"type": "phrase", "seat": seat, "phrase": "good_luck", "text": "Good luck!"}
        assert [socket.next("phrase") for socket in sockets[:2]] == [frame] * 2
        for socket in sockets[2:]:
            assert socket.next("snapshot")["match"]["status"] == "aborted"
            assert "good_luck" not in socket.heard
