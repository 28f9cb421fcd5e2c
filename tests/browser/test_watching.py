from playwright.sync_api import expect

from tests.browser.duels import showing, wrong_words
from tests.browser.people import PHONE
from tests.support.clients import Client
from tests.support.words import given_away


def test_a_visitor_finds_a_match_watches_it_live_and_replays_it(visit, server):
    host, other = Client.guest(server), Client.guest(server)
    played = host.post("/lobby", mode="og", clock="10m", length=12)["id"]
    players = [other, host] if other.post(f"/matches/{played}/join")["you"] == 0 else [host, other]
    (answer,) = server.answers(played)
    words = [*wrong_words([answer], 2), answer]

    def guess(move):
        players[move % 2].post(f"/matches/{played}/guesses", word=words[move], move=move)

    guess(0)
    watcher = visit("/watch", viewport=PHONE)
    watcher.sees(f"#going-on [data-id='{played}']", words[0])
    watcher.page.locator(f"#going-on [data-id='{played}'] a").click()
    watcher.sees("#status", "Watching")
    guess(1)
    showing([watcher], move=2)
    assert not given_away(watcher.page.content(), answer)
    expect(watcher.page.locator("#keyboard")).to_be_hidden()
    expect(watcher.page.locator("#phrases")).to_be_hidden()
    guess(2)
    watcher.sees("#result-answer", answer)
    assert "sessionid" not in [cookie["name"] for cookie in watcher.page.context.cookies()]

    watcher.page.get_by_role("link", name="Replay").click()
    watcher.sees("#ending", "Before the first guess")
    assert watcher.rows() == []
    watcher.button("Next row").click()
    watcher.page.keyboard.press("ArrowRight")
    watcher.page.reload()
    watcher.sees("#ending", "Guess 2 of 3")
    assert watcher.rows() == words[:2]
    watcher.button("Play").click()
    watcher.sees("#ending", "won")
    assert watcher.rows() == words
    assert watcher.fits_the_screen()
