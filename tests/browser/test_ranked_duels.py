from playwright.sync_api import expect

from tests.browser.duels import in_playing_order, match_id, showing, wrong_words
from tests.browser.people import PHONE
from tests.browser.wires import Wire


def tap_pool(person, mode, clock):
    person.page.locator(f"#pool-choice [value={mode}]").check()
    person.page.locator(f".pool[data-clock='{clock}']").click()


def seconds_on_clock(person, seat):
    minutes, seconds = person.page.locator(".seat-clock").nth(seat).text_content().split(":")
    return int(minutes) * 60 + int(seconds)


def assert_only_heard(wires, *, played, secret):
    for wire in wires.values():
        assert wire.words() & {*played, *secret} == set(played)


def test_two_strangers_sign_up_and_play_a_ranked_og_and_a_ranked_go(visit, server):
    people = ada, bo = visit(), visit(viewport=PHONE)
    wires = {person: Wire(person) for person in people}

    # Tapping a pool leads through sign-up and back to a search in that pool.
    tap_pool(ada, "og", "3m")
    ada.page.wait_for_url("**/accounts/signup/**")
    ada.sign_up("ada").sees("#search", "OG · 3 min")
    bo.sign_up("bo").sees(".pool[data-clock='3m']", "1 waiting")
    for wire in wires.values():
        wire.received.clear()
    tap_pool(bo, "og", "3m")
    assert match_id(ada) == match_id(bo)
    first, second = in_playing_order(people)
    (answer,) = server.answers(match_id(ada))
    misses = wrong_words([answer], 3)

    first.guess("zzzzz")
    first.sees("#toasts", "word list")
    for _ in range(5):
        first.page.keyboard.press("Backspace")
    first.guess(misses[0])
    showing(people, move=1)

    # A reload keeps the board, the clock and the half-typed word.
    second.page.keyboard.type(misses[1][:3])
    second.sees(".seat[aria-current] .seat-clock", "2:5")
    before = seconds_on_clock(second, 1)
    second.page.reload()
    showing([second], move=1)
    assert second.rows() == misses[:1]
    assert 0 < seconds_on_clock(second, 1) <= before
    second.sees(".draft", misses[1][:3])

    # So does a cut connection, and the row played meanwhile arrives once it heals.
    first.page.keyboard.type(misses[2])
    wires[first].cut()
    expect(first.page.locator("#connection")).to_be_visible()
    second.sees(".seat >> nth=0", "Away")
    second.guess(misses[1][3:])
    showing([second], move=2)
    assert first.rows() == misses[:1]
    wires[first].mend()
    showing([first], move=2)
    expect(first.page.locator("#connection")).to_be_hidden()
    first.page.keyboard.press("Enter")
    showing(people, move=3)
    assert first.rows() == second.rows() == misses
    assert bo.fits_the_screen()

    assert_only_heard(wires, played=misses, secret=[answer])
    second.guess(answer)
    second.sees("#result", "You won!")
    second.sees("#result-rating", "1220+20")
    first.sees("#result", f"{second.name} won")
    first.sees("#result-rating", "1180−20")

    for person in people:
        person.page.get_by_role("link", name="New game").click()
        person.sees(".pool[data-clock='3m']", "Rated 1")
        wires[person].received.clear()
        tap_pool(person, "go", "5m")
    answers = server.answers(match_id(ada))
    opener, solver = in_playing_order(people)
    (miss,) = wrong_words(answers, 1)
    for puzzle, answer in enumerate(answers):
        showing(people, puzzle=puzzle)
        assert opener.rows() == answers[:puzzle]
        opener.guess(miss)
        showing(people, move=2 * puzzle + 1)
        assert_only_heard(wires, played=[miss], secret=answers[puzzle:])
        solver.guess(answer)
    solver.sees("#result-rating", "1220+20")
    opener.sees("#result-rating", "1180−20")

    ada.page.goto("/leaderboards/go-5m")
    expect(ada.page.locator("tbody th")).to_have_text([solver.name, opener.name])


def test_a_search_can_be_cancelled_and_only_a_slow_one_waits_while_you_are_away(visit):
    ada = visit().sign_up("ada")
    tap_pool(ada, "og", "45m")
    ada.button("Cancel OG · 45 min").click()
    expect(ada.page.locator("#search")).to_be_hidden()

    tap_pool(ada, "go", "3d")
    ada.sees("#slow-tickets", "GO · 3 days a move")
    tap_pool(ada, "go", "20m")
    ada.sees("#search", "GO · 20 min")
    ada.page.goto("/how-to-play")
    bo = visit().sign_up("bo")
    bo.page.locator("#pool-choice [value=go]").check()
    bo.sees(".pool[data-clock='3d']", "1 waiting")
    expect(bo.page.locator(".pool[data-clock='20m'] small")).to_be_empty()
    tap_pool(bo, "go", "3d")
    showing([bo], status="active")
    ada.page.goto("/")
    ada.page.locator("#games").get_by_role("link", name=bo.name).click()
    assert match_id(ada) == match_id(bo)
