from playwright.sync_api import expect

from tests.browser.duels import MATCH_URL, in_playing_order, match_id, showing, wrong_words
from tests.browser.inspection import equip, faults

MOST_TAB_STOPS = 60


def press(person, name):
    """Tabs to a button, which must show that it has the focus, and presses Enter."""
    button = person.button(name)
    expect(button).to_be_visible()
    for _ in range(MOST_TAB_STOPS):
        if button.evaluate("button => button === document.activeElement"):
            break
        person.page.keyboard.press("Tab")
    expect(button).to_be_focused()
    expect(button).to_have_css("outline-style", "solid")
    person.page.keyboard.press("Enter")


def test_a_whole_duel_is_played_by_keyboard_alone_and_every_stage_passes_axe(visit, server):
    host, friend = people = equip(visit()), equip(visit("/offline"))
    press(host, "Invite a friend")
    press(host, "Create the invitation")
    expect(host.page.locator("#invitation-link")).to_have_value(MATCH_URL)
    assert faults(host) == []
    friend.page.goto(host.page.url)
    press(friend, "Take a seat")

    first, second = in_playing_order(people)
    (answer,) = server.answers(match_id(host))
    misses = wrong_words([answer], 2)
    for move, (person, word) in enumerate(zip((first, second), misses, strict=True), start=1):
        person.guess(word)
        showing(people, move=move)
    first.sees("#announcements", f"{misses[1]}: ")
    assert faults(first) == []

    first.guess(answer)
    first.sees("#result", "You won!")
    expect(first.page.locator("#result")).to_be_focused()
    assert faults(first) == []
    press(first, "Rematch")
    press(second, "Accept rematch")
    showing(people, status="active", move=0)
