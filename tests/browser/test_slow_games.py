from playwright.sync_api import expect

from matches.rules.clocks import CLAIM_WHEN_IDLE_MS
from tests.browser.duels import match_id, showing, wrong_words
from tests.browser.people import PHONE
from tests.support.clients import Client


def member(visit, server):
    """Someone at a phone, and the same player through the API."""
    person = visit("/accounts/signup/", viewport=PHONE).sign_up("ada")
    token = next(cookie["value"] for cookie in person.page.context.cookies() if cookie["name"] == "sessionid")
    return person, Client(server, token)


def on_their_turn(player, clock):
    """A match against a guest, who has guessed if the draw put them first."""
    guest = Client.guest(player.server)
    made = player.post("/matches", mode="og", clock=clock)["id"]
    if guest.post(f"/matches/{made}/join")["you"] == 0:
        guest.post(f"/matches/{made}/guesses", word=wrong_words(player.server.answers(made), 1)[0], move=0)
    return made


def test_a_correspondence_move_offers_the_next_game_by_deadline(visit, server):
    person, player = member(visit, server)
    _, day, three_days = (on_their_turn(player, clock) for clock in ("7d", "1d", "3d"))
    person.page.goto("/my-games")
    expect(person.page.locator("#open-games .badge")).to_have_text(["Your turn"] * 3)
    person.page.get_by_role("link", name="Play the next move").click()
    assert match_id(person) == day
    person.sees("#status", "Your turn")
    person.guess(wrong_words(server.answers(day), 2)[1])
    person.button("Next game").click()
    person.page.wait_for_url(f"/m/{three_days}")
    showing([person], status="active")
    person.page.goto("/my-games")
    expect(person.page.locator("#open-games .badge")).to_have_text(["Your turn", "Your turn", "Their turn"])
    person.sees(f"[data-id='{day}']", "24 hours left")


def test_my_games_cancels_a_waiting_search_and_claims_an_abandoned_match(visit, server):
    person, player = member(visit, server)
    player.post("/queue", pool="go-7d-hard")
    idle = on_their_turn(player, "untimed")
    move = player.get(f"/matches/{idle}")["move"]
    player.post(f"/matches/{idle}/guesses", word=wrong_words(server.answers(idle), 2)[1], move=move)
    server.age(idle, CLAIM_WHEN_IDLE_MS)

    person.page.goto("/my-games")
    person.button("Cancel GO · 7 days a move · Hard Mode").click()
    expect(person.page.locator("#tickets")).to_be_hidden()
    assert player.get("/queue")["results"] == []
    person.button("Claim the win").click()
    person.sees("#result", "You won!")
