from playwright.sync_api import expect

from tests.browser.duels import guests_at_a_table, in_playing_order, match_id, showing, wrong_words
from tests.browser.people import PHONE


def test_two_guests_play_by_invitation_then_draw_the_rematch(visit, server):
    people = first, second = guests_at_a_table(visit, length=6, viewport=PHONE, reduced_motion="no-preference")
    played = match_id(first)
    (answer,) = server.answers(played)
    (miss,) = wrong_words([answer], 1)

    second.guess(answer)
    second.sees("#toasts", "Not your turn")
    for key in [*miss, "Enter"]:
        first.page.locator(f".key[data-key={key}]").click()
    second.sees("#announcements", f"played {miss}")
    second.page.keyboard.press("Enter")
    second.sees("#result", "You won!")
    first.sees("#result-answer", answer)
    expect(first.page.locator("#result-rating")).to_be_empty()

    first.button("Rematch").click()
    first.sees("#waiting-title", "Waiting for Guest")
    second.button("Accept rematch").click()
    second.page.wait_for_url(first.page.url)
    assert in_playing_order(people) == [second, first]

    second.guess(*wrong_words(server.answers(match_id(first)), 1))
    second.button("Offer a draw").click()
    second.page.get_by_role("dialog").get_by_role("button", name="Offer a draw").click()
    first.button("Accept").click()
    for person in people:
        person.sees("#result", "By agreement")


def test_a_table_of_three_plays_on_after_a_resignation_while_a_visitor_watches(visit, server):
    people = first, second, third = guests_at_a_table(visit, seats=3, length=20, viewport=PHONE)
    (answer,) = server.answers(match_id(first))
    watcher = visit(first.page.url)
    expect(watcher.page.locator("#keyboard")).to_be_hidden()

    first.guess(*wrong_words([answer], 1))
    second.button("Resign").click()
    second.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    third.sees("#status", "Your turn")
    assert third.fits_the_screen()
    third.guess(answer)
    showing([*people, watcher], status="finished")
    third.sees("#result", "You won!")
    assert watcher.rows() == third.rows()
    expect(watcher.button("Rematch")).to_be_hidden()


def test_shortcuts_type_nothing_and_preferences_outlast_a_reload(visit):
    first, second = guests_at_a_table(visit)
    for key in ["a", "Control+b", "Meta+c", "Shift+D"]:
        first.page.keyboard.press(key)
    first.page.dispatch_event("body", "keydown", {"key": "e", "isComposing": True})
    expect(first.page.locator(".draft")).to_have_text("ad")

    first.button("Preferences").click()
    for choice in ["Dark", "AZERTY", "High contrast"]:
        first.page.get_by_label(choice).check()
    first.page.mouse.click(1, 1)
    expect(first.page.locator("#preferences")).to_be_hidden()
    first.page.reload()
    expect(first.page.locator("meta[name=theme-color][media=all]")).to_have_attribute("data-scheme", "dark")
    expect(first.page.locator("html[data-theme=dark][data-contrast=high] .key").first).to_have_text("a")

    first.button("Abort").click()
    second.sees("#result", "Match aborted")
