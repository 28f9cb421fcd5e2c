import re

from playwright.sync_api import expect

from tests.browser.duels import guests_at_a_table, invite, match_id, showing, wrong_words
from tests.browser.people import PHONE


def test_your_turn_is_counted_on_any_page_until_the_match_is_opened(visit, server):
    first, second = guests_at_a_table(visit, clock="3d", viewport=PHONE)
    match = match_id(first)
    with second.page.expect_response("**/notices?unread=true"):
        second.page.goto("/how-to-play")
    first.guess(*wrong_words(server.answers(match), 1))
    second.sees("#toasts", "It's your turn against Guest")
    expect(second.page).to_have_title(re.compile(r"^\(1\) "))
    second.page.get_by_label("Notices: 1 unread").click()
    second.page.locator("#inbox .unread").click()
    showing([second], move=1)
    expect(second.page).to_have_title("Your turn · wordgame")
    with second.page.expect_response("**/api/v1/notices"):
        second.page.goto("/notices")
    expect(second.page.locator("#inbox li")).to_have_count(1)


def test_a_live_match_fetches_its_player_from_any_page(visit):
    host = visit()
    link = invite(host, clock="5m")
    host.page.goto("/leaderboards")
    visit(link).button("Take a seat").click()
    host.page.wait_for_url(link)
    showing([host], status="active")


def test_a_member_asks_for_e_mail(visit):
    member = visit().sign_up()
    member.page.goto("/notices")
    member.page.get_by_role("switch", name="E-mail me").check()
    member.sees("#toasts", "E-mail is on")
    member.page.reload()
    expect(member.page.get_by_role("switch", name="E-mail me")).to_be_checked()


def test_an_address_is_added_and_waits_to_be_confirmed(visit):
    ada = visit().sign_up("ada")
    ada.page.goto("/accounts/email/")
    ada.page.get_by_label("Email").fill(f"{ada.name}@example.com")
    ada.button("Add the address").click()
    ada.sees(".notice.warn", f"{ada.name}@example.com")
    ada.button("Send it again").click()
    ada.sees(".notice.warn", "to confirm it")
