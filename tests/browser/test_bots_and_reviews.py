import re

from playwright.sync_api import expect

from tests.browser.duels import match_id, showing, wrong_words
from tests.browser.people import PHONE


def play_to_the_end(person, server):
    """Misses whenever it is this person's turn."""
    words = iter(wrong_words(server.answers(match_id(person)), 12))
    page = person.page
    while True:
        expect(page.locator("#status.mine, #result:visible").first).to_be_visible()
        if page.locator("#result").is_visible():
            return
        word = next(word for word in words if word not in person.rows())
        person.guess(word)
        expect(page.locator(".board-row.played", has_text=word)).to_be_visible()


def test_a_new_visitor_goes_from_the_home_page_through_a_bot_duel_to_its_review(visit, server):
    visitor = visit(viewport=PHONE)
    page = visitor.page
    visitor.button("Vesper Level 5").click()
    visitor.sees("#bot-description", "Counts every point")
    page.locator("#bot-form [name=clock]").select_option("untimed")
    visitor.button("Play Vesper").click()
    visitor.sees("#seats", "Bot Vesper")
    play_to_the_end(visitor, server)
    board = visitor.rows()
    assert visitor.fits_the_screen()

    page.get_by_role("link", name="Review the game").click()
    expect(page.locator(".guess .word")).to_have_text(board)
    expect(page.locator(".chances-steps a")).to_have_count(len(board))
    visitor.sees("#averages", "Bot Vesper")
    visitor.sees("#guess-1 .facts", re.compile(r"Words left[\d,]+ → "))
    page.locator(".chances-steps a").last.click()
    expect(page.locator(".guess").last).to_be_in_viewport()
    assert page.evaluate("document.body.scrollWidth <= innerWidth")


def test_ten_seconds_in_a_queue_bring_the_offer_of_a_bot_which_cancels_the_ticket(visit, server):
    member = visit().sign_up()
    page = member.page
    page.clock.install()
    page.goto("/")
    page.locator(".pool[data-clock='45m']").click()
    expect(page.locator("#search")).to_be_visible()
    expect(page.locator("#bot-offer")).to_be_hidden()
    page.clock.fast_forward(10_000)
    page.locator("#search").get_by_role("button", name="Play Dot").click()
    showing([member], status="active")
    member.sees("#seats", "Bot Dot")
    member.sees(".topbar-title", "OG · 45 min")
    assert page.request.get("/api/v1/queue").json()["results"] == []


def test_a_solo_game_leads_to_its_review(visit, server):
    player = visit("/daily")
    page = player.page
    expect(page.locator(".board-row").first).to_be_visible()
    player.guess("aahed")
    expect(page.locator(".board-row.played")).to_have_count(1)
    ((answer,),) = server.sql("SELECT answers FROM solo_game ORDER BY id DESC LIMIT 1")
    player.guess(answer)
    page.get_by_role("link", name="Review your guesses").click()
    player.sees("#review-summary", "Solved in 2 guesses")
    expect(page.locator(".guess .word")).to_have_text(["aahed", answer])
