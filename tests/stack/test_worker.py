import secrets

from matches.rules.clocks import DAY
from tests.browser.duels import wrong_words
from tests.stack.stacks import SITE, flush_redis, holding_up_writes
from tests.support.clients import Client
from tests.support.services import wait_until

OF_MATCH = "match_id = (SELECT id FROM play_match WHERE public_id = %s)"


def ranked_correspondence(stack):
    """A match after its first guess, the player who made it, and the one on move."""
    players = [Client.account(server) for server in stack.servers]
    match_id = [player.post("/queue", pool="og-1d") for player in players][-1]["match"]
    waiting, late = sorted(players, key=lambda player: player.get(f"/matches/{match_id}")["you"])
    (word,) = wrong_words(stack.servers[0].answers(match_id), 1)
    waiting.post(f"/matches/{match_id}/guesses", word=word, move=0)
    return match_id, waiting, late


def timeouts(stack, match_id):
    return stack.sql(f"SELECT count(*) FROM play_event WHERE kind = 'timeout' AND {OF_MATCH}", match_id)[0][0]


def test_only_the_worker_expires_a_correspondence_clock_and_it_survives_a_kill_and_a_flush(stack):
    match_id, waiting, late = ranked_correspondence(stack)
    with waiting.socket(match_id) as board, waiting.socket() as own:
        assert board.next("snapshot")["match"]["status"] == "active"
        with holding_up_writes(stack, "notices_notice") as is_held_up:
            stack.servers[0].age(match_id, DAY + 1000)
            wait_until(is_held_up, "the worker to be in the middle of the timeout")
            stack.worker.kill()
        flush_redis(stack)
        sent = stack.beat.log.count("expire_slow_clocks)")
        wait_until(lambda: stack.beat.log.count("expire_slow_clocks)") >= sent + 2, "two rounds with no worker")
        assert timeouts(stack, match_id) == 0

        stack.worker.start()
        ended = board.next("snapshot")["match"]
        assert own.next("match_over")["match"] == match_id
    assert (ended["result"]["winner"], ended["result"]["reason"]) == (0, "timeout")

    rounds = stack.worker.log.count("expire_slow_clocks")
    wait_until(lambda: stack.worker.log.count("expire_slow_clocks") >= rounds + 2, "another round")
    assert timeouts(stack, match_id) == 1
    for player in (waiting, late):
        assert player.get("/leaderboards/og-1d")["you"]["games"] == 1
    (notice,) = late.get("/notices?unread=true")["results"]
    assert "on time" in notice["text"]


def test_a_running_worker_sends_mail_after_redis_is_restarted_and_any_server_unsubscribes(stack):
    match_id, _, late = ranked_correspondence(stack)
    address = f"{secrets.token_hex(4)}@words.test"
    stack.sql(
        'INSERT INTO account_emailaddress (user_id, email, verified, "primary") '
        "SELECT id, %s, true, true FROM accounts_user WHERE public_id = %s",
        *(address, late.get("/me")["id"]),
    )
    late.request("PATCH", "/api/v1/notices/settings", json={"email": True}).raise_for_status()
    stack.redis.stop()
    stack.redis.start()
    stack.sql("UPDATE notices_notice SET mail_at = now() WHERE topic = %s", match_id)

    (letter,) = wait_until(lambda: stack.mailbox.to(address), "the letter")
    assert f"{SITE}/m/{match_id}" in letter.get_content()
    path = letter["List-Unsubscribe"].strip("<> ").removeprefix(SITE)
    Client(stack.servers[1]).request("POST", path, data={"List-Unsubscribe": "One-Click"}).raise_for_status()
    assert late.get("/notices/settings") == {"email": False, "address": address}
