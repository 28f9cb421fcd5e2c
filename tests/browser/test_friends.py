from playwright.sync_api import expect

from tests.browser.duels import in_playing_order, match_id, showing, wrong_words
from tests.browser.people import PHONE


def test_a_ranked_challenge_is_accepted_played_and_rematched_with_a_running_score(visit, server):
    ada, bo = visit("/accounts/signup/").sign_up("ada"), visit("/accounts/signup/", viewport=PHONE).sign_up("bo")
    ada.page.goto("/lobby")
    ada.page.get_by_label("Their name").fill("nobody at all")
    ada.button("Challenge").click()
    ada.sees("#opponent-error", "no player of that name")
    ada.page.get_by_label("Their name").fill(bo.name.upper())
    ada.button("Challenge").click()
    ada.page.get_by_label("GO 10").check()
    ada.page.get_by_label("Ranked").check()
    expect(ada.page.get_by_label("GO 5")).to_be_checked()
    expect(ada.page.get_by_label("Letters")).to_be_hidden()
    ada.page.get_by_label("OG", exact=True).check()
    ada.button("Send the challenge").click()
    ada.sees("#waiting-title", f"Waiting for {bo.name}")

    bo.page.goto("/my-games")
    bo.sees("#open-games", "Ranked · OG · 5 min")
    bo.page.locator("#open-games").get_by_role("button", name="Accept").click()
    first, second = in_playing_order([ada, bo])
    second.page.get_by_label("Say something").click()
    second.button("Good luck!").click()
    first.sees(".seat:nth-child(2) .bubble", "Good luck!")
    first.guess(*server.answers(match_id(first)))
    first.sees("#result-rating", "+20")

    second.button("Rematch").click()
    second.sees("#waiting-room", "Wins so far: You 0 of 1")
    first.page.reload()
    first.button("Accept rematch").click()
    first.page.wait_for_url(second.page.url)
    showing([first, second], status="active")
    expect(first.page.locator(".seat-wins")).to_have_text(["0", "1"])
    second.guess(*server.answers(match_id(first)))
    showing([first], status="finished")
    first.page.reload()
    first.sees("#result", f"Wins so far: {second.name} 1 · You 1")


def test_a_guests_challenge_is_declined(visit):
    bo = visit("/accounts/signup/").sign_up("bo")
    guest = visit(f"/challenge/{bo.name}", viewport=PHONE)
    guest.page.locator("[name=clock]").select_option("3d")
    guest.button("Send the challenge").click()
    guest.sees("#waiting-title", f"Waiting for {bo.name}")
    bo.page.goto(guest.page.url)
    bo.sees("#waiting-title", "challenges you")
    bo.button("Decline").click()
    guest.sees("#result", "Invitation closed")


def test_a_table_of_three_fills_from_the_lobby_and_is_played_to_a_win(visit, server):
    host = visit("/lobby")
    host.button("Open a table").click()
    host.page.locator("[name=seats][value='3']").check()
    host.page.get_by_label("Letters").select_option("7")
    host.button("Put it in the lobby").click()
    played = match_id(host)
    others = [visit("/lobby", viewport=PHONE) for _ in range(2)]
    for taken, person in enumerate(others, 1):
        table = person.page.locator(f"[data-id='{played}']")
        expect(table.get_by_label(f"{taken} of 3 seats taken")).to_be_visible()
        table.get_by_role("button").click()
        assert match_id(person) == played

    people = in_playing_order([host, *others])
    (answer,) = server.answers(played)
    words = [*wrong_words([answer], 2), answer]
    for move, (person, word) in enumerate(zip(people, words, strict=True)):
        showing([person], move=move)
        person.guess(word)
    people[2].sees("#result", "You won!")
    showing(people, status="finished")
    assert [person.rows() for person in people] == [words] * 3
    assert all(person.fits_the_screen() for person in others)
