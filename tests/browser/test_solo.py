import re
from datetime import date, timedelta

from playwright.sync_api import expect

from matches.words import lists
from tests.browser.people import PHONE, Person
from tests.support.words import misses

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def call(person, path, body=None):
    """The API, as this person's page would call it."""
    token = next(cookie["value"] for cookie in person.page.context.cookies() if cookie["name"] == "csrftoken")
    method = "GET" if body is None else "POST"
    return person.page.request.fetch(f"/api/v1{path}", method=method, data=body, headers={"X-CSRFToken": token}).json()


def answers_of(server, game_id):
    return server.sql("SELECT answers FROM solo_game WHERE public_id = %s", game_id)[0][0].split()


def latest_answers(server, person):
    return answers_of(server, call(person, "/solo")["results"][0]["id"])


def earn(server, person, *, wins):
    """Twelve coins each."""
    for _ in range(wins):
        game_id = call(person, "/solo", {"kind": "practice", "mode": "og"})["id"]
        call(person, f"/solo/{game_id}/guesses", {"word": answers_of(server, game_id)[0], "move": 0})


def play(person, *words):
    for word in words:
        expect(person.page.locator(".board-row.draft:not(.sending)")).to_be_visible()
        person.guess(word)
        person.sees("#announcements", f"{word}:")


def start_practice(person, *, length=5, game="OG"):
    person.page.goto("/solo")
    person.page.get_by_role("radio", name=game, exact=True).check()
    person.page.get_by_label("Letters").fill(str(length))
    person.button("Start").click()
    person.page.wait_for_url("**/solo/*")


def in_dialog(person, name):
    return person.page.get_by_role("dialog").get_by_role("button", name=name)


def copied(person):
    person.sees("#toasts", "Copied")
    return person.page.evaluate("navigator.clipboard.readText()")


def test_a_visitor_plays_the_daily_on_a_phone_buys_help_signs_up_and_keeps_everything(visit, server):
    players = server.sql("SELECT COUNT(*) FROM accounts_user")
    person = visit(viewport=PHONE, timezone_id="Pacific/Auckland", permissions=CLIPBOARD, color_scheme="dark")
    page = person.page
    expect(page.locator("#solo .board-row")).to_have_count(6)
    keyboard, navigation = (page.locator(part).bounding_box() for part in ("#solo-keyboard", ".nav"))
    assert navigation["y"] - 16 <= keyboard["y"] + keyboard["height"] <= navigation["y"]
    assert server.sql("SELECT COUNT(*) FROM accounts_user") == players

    play(person, "cecum")
    (answer,) = latest_answers(server, person)
    assert call(person, "/me")["time_zone"] == "Pacific/Auckland"
    earn(server, person, wins=8)
    page.locator("[data-buys=reveal]").dblclick(delay=60)
    expect(page.locator(".draft [data-hint]")).to_have_count(1)
    page.locator("[data-buys=remove]").click()
    expect(page.locator(".key.removed")).to_have_count(5)
    person.sees("#purse", "31")

    play(person, answer)
    for text in ("Won in 2 guesses", "+68 XP", "1-day streak", "Next Daily in"):
        person.sees("#solo-result", text)
    expect(page.get_by_role("link", name="Definition")).to_have_attribute("href", re.compile(answer))
    in_dialog(person, "Share").click()
    assert re.fullmatch(r"wordgame Daily OG [-\d]+ 2/6 · 💡 with help\n\n[⬛🟨🟩]{5}\n🟩{5}\n\nhttp\S+", copied(person))

    page.get_by_role("dialog").get_by_role("link", name="Sign up").click()
    page.wait_for_url("**/signup/")
    person.sign_up()
    page.goto("/")
    person.sees("#solo-end", "Won in 2 guesses")
    assert person.rows() == ["cecum", answer]
    page.goto("/solo/stats")
    person.sees("#standing", "Streak1Best streak1Coins43XP620")
    expect(page.locator("#history li")).to_have_count(9)
    expect(page.locator("#ledger li")).to_have_count(11)


def test_twenty_letters_are_legible_on_a_phone_and_the_choice_is_remembered(visit, server):
    person = visit("/solo", viewport=PHONE)
    start_practice(person, length=20)
    answers = latest_answers(server, person)
    play(person, *sorted(lists.accepted(20) - set(answers))[:5])
    tiles = person.page.locator("#solo-board .tile").evaluate_all(
        """(tiles) => tiles.map((tile) => ({
            ...tile.getBoundingClientRect().toJSON(), font: parseFloat(getComputedStyle(tile).fontSize),
        }))"""
    )
    keys = person.page.locator("#solo-tools").bounding_box()["y"]
    assert len(tiles) == 120
    assert all(0 <= t["left"] < t["right"] <= 360 and 0 < t["top"] < t["bottom"] <= keys for t in tiles)
    assert min(tile["font"] for tile in tiles) >= 12
    assert person.fits_the_screen()
    play(person, *answers)
    person.sees("#solo-result", "Won in 6 guesses")
    person.page.goto("/solo")
    expect(person.page.locator("#practice-length")).to_have_value("20")


def test_a_chain_is_saved_by_an_extra_guess_given_up_and_then_played_by_a_friend(visit, server):
    person = visit("/solo", permissions=CLIPBOARD)
    start_practice(person, game="GO 5")
    answers = latest_answers(server, person)
    earn(server, person, wins=1)
    wrong = misses(answers)
    play(person, *(next(wrong) for _ in range(6)))
    person.page.locator("[data-buys=extra_guess]").click()
    play(person, answers[0])
    expect(person.page.locator(".board-row.carried")).to_have_count(1)
    person.button("Give up").click()
    in_dialog(person, "Give up").click()
    person.sees("#solo-result", "1 of 5 solved")
    in_dialog(person, "Give a friend the same words").click()

    friend = visit(copied(person).split()[-1], viewport=PHONE)
    friend.button("Play the same words").click()
    for carried, answer in enumerate(answers):
        expect(friend.page.locator(".board-row.carried")).to_have_count(carried)
        play(friend, answer)
    friend.sees("#solo-result", "pays no XP")
    friend.sees("#solo-rivals", "1 solved, with help")
    friend.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); }")
    in_dialog(friend, "Share").click()
    expect(friend.page.locator("#share-by-hand textarea")).to_have_value(re.compile("5/5 in 5 guesses"))


def test_a_tab_left_overnight_keeps_its_game_then_moves_on_and_the_calendar_sells_the_past(visit, server):
    person = visit("/settings", timezone_id="Etc/GMT+12")
    page = person.page
    page.clock.install()
    page.goto("/")
    play(person, "cecum")
    me, (answer,) = call(person, "/me"), latest_answers(server, person)
    # The server's clock can't be moved, so its midnight comes by way of a zone where it has already passed.
    server.sql("UPDATE accounts_user SET time_zone = 'Etc/GMT-12' WHERE public_id = %s", me["id"])
    with page.expect_response("**/api/v1/solo/*"):
        page.clock.fast_forward("24:00:01")
    play(person, answer)
    person.sees("#solo-result", "1-day streak")
    page.clock.fast_forward("24:00:01")
    expect(page.locator("#solo .board-row.blank")).to_have_count(5)
    person.sees("#solo-title", f" {(date.fromisoformat(me['today']) + timedelta(days=1)).day}")

    earn(server, person, wins=4)
    page.goto("/solo/calendar")
    expect(page.locator(".date[aria-current]")).to_have_attribute("data-state", "open")
    person.button("Earlier month").click()
    expect(page.locator(".date[aria-current]")).to_have_count(0)
    page.locator(".date[data-state=locked]").first.click()
    in_dialog(person, "Unlock and play").click()
    page.wait_for_url(re.compile(r"/solo/\w{12}$"))
    play(person, "cecum")
    assert call(person, "/me")["coins"] == 0


def test_a_zone_chosen_in_the_settings_stands(visit):
    person = visit("/settings", timezone_id="Europe/Paris")
    expect(person.page.get_by_label("Time zone")).to_have_value("Europe/Paris")
    person.page.get_by_label("Time zone").select_option("UTC")
    person.sees("#toasts", "Saved")
    person.page.reload()
    expect(person.button("Use Europe/Paris")).to_be_visible()
    assert call(person, "/me")["time_zone"] == "UTC"


def test_a_tab_opened_as_a_visitor_joins_the_guest_made_in_another(visit):
    first = visit()
    second = Person(first.page.context.new_page())
    second.page.goto("/")
    play(second, "cecum")
    guest = call(second, "/me")["id"]
    first.page.get_by_role("radio", name="GO", exact=True).check()
    play(first, "cecum")
    assert (call(first, "/me")["id"], len(call(first, "/solo")["results"])) == (guest, 2)
