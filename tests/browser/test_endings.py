from playwright.sync_api import expect

from matches.rules.clocks import CLAIM_WHEN_IDLE_MS, SECOND
from tests.browser.duels import guests_at_a_table, match_id, showing, wrong_words


def after_one_guess(visit, server, clock):
    people = guests_at_a_table(visit, clock=clock)
    played = match_id(people[0])
    people[0].guess(*wrong_words(server.answers(played), 1))
    showing(people, move=1)
    return played, *people


def test_a_low_clock_shows_and_then_loses_the_match(visit, server):
    played, first, second = after_one_guess(visit, server, "1m")
    server.age(played, 46 * SECOND)
    second.page.reload()
    expect(second.page.locator(".seat[aria-current] .seat-clock.low")).to_be_visible()

    server.age(played, 14 * SECOND)
    second.sees("#result", "You ran out of time")
    first.sees("#result", "You won!")


def test_the_win_is_claimed_from_an_opponent_who_stopped_moving(visit, server):
    played, first, second = after_one_guess(visit, server, "untimed")
    expect(first.button("Claim the win")).to_be_hidden()
    server.age(played, CLAIM_WHEN_IDLE_MS)
    first.page.reload()
    first.button("Claim the win").click()
    second.sees("#result", "You left the match")


def test_a_match_whose_record_was_altered_ends_under_review(visit, server):
    played, first, second = after_one_guess(visit, server, "5m")
    server.sql(
        "UPDATE play_event SET points = 99 WHERE match_id = (SELECT id FROM play_match WHERE public_id = %s)", played
    )
    second.guess(*server.answers(played))
    first.sees("#result", "Result under review")
    expect(first.button("Rematch")).to_be_hidden()
