"""The streak, as a player who plays real Dailies sees it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

HONOLULU, KIRITIMATI = "Pacific/Honolulu", "Pacific/Kiritimati"  # the same time of day, a date apart


@pytest.fixture
def at(time_machine):
    def move(when, zone="UTC", fold=0):
        local = datetime.fromisoformat(f"2026-{when}").replace(tzinfo=ZoneInfo(zone), fold=fold)
        time_machine.move_to(local.timestamp(), tick=False)

    move("01-01 12:00")  # when the players join
    return move


@pytest.fixture
def two_days(at, rich):
    """Has played on the 8th and 9th of June, in a zone."""

    def play(zone="UTC"):
        at("06-08 12:00", zone)
        rich.move_to(zone)
        rich.daily().solve()
        at("06-09 12:00", zone)
        rich.daily().solve()
        assert rich.me["streak"] == 2
        return rich

    return play


def test_either_mode_counts_and_both_count_once(at, two_days):
    player = two_days()
    player.daily("go").solve()
    assert player.me["streak"] == 2
    at("06-10 12:00")
    player.daily("go").solve()
    assert player.me["streak"] == 3


def test_a_loss_counts_and_so_does_running_out_of_attempts_but_not_beginning(at, two_days):
    player = two_days()
    at("06-10 12:00")
    player.daily().miss().give_up()
    at("06-11 12:00")
    game = player.daily().miss(5)
    assert player.me["streak"] == 3
    assert (game.miss()["status"], player.me["streak"]) == ("out_of_attempts", 4)
    game.buy("extra_guess")
    at("06-12 12:00")
    assert player.me["streak"] == 4


def test_it_shows_0_once_a_whole_day_has_passed_and_starts_again_at_1(at, two_days):
    player = two_days()
    at("06-10 23:59")
    assert player.me["streak"] == 2
    at("06-11 00:00")
    assert player.me["streak"] == 0
    player.daily().solve()
    assert (player.me["streak"], player.me["best_streak"]) == (1, 2)


@pytest.mark.parametrize(
    ("finished", "before", "after"),
    [("06-10 23:59", 2, 3), ("06-11 00:30", 2, 3), ("06-11 01:00", 2, 3), ("06-11 01:01", 0, 0)],
)
def test_a_daily_begun_on_its_date_counts_until_one_in_the_morning(at, two_days, finished, before, after):
    player = two_days()
    at("06-10 23:59")
    game = player.daily()
    at(finished)
    assert player.me["streak"] == before
    assert game.solve()["reward"]["coins"] == 12
    assert player.me["streak"] == after


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_in_which_two_dates_are_finished_does_not_matter(at, two_days, order):
    player = two_days()
    at("06-10 23:59")
    yesterdays = player.daily()
    at("06-11 00:30")
    for game in [yesterdays, player.daily()][::order]:
        game.solve()
    assert (player.me["streak"], player.me["best_streak"]) == (4, 4)


@pytest.mark.parametrize("now", ["06-11 00:30", "06-11 12:00"])
def test_an_unlocked_yesterday_repairs_nothing(at, two_days, now):
    player = two_days()
    at(now)
    player.post("/dailies/2026-06-10/og/unlock")
    game = player.daily(date="2026-06-10")
    assert player.me["streak"] == 0
    game.solve()
    assert player.me["streak"] == 0
    player.daily().solve()
    assert player.me["streak"] == 1


def test_an_unlocked_date_neither_extends_nor_resets_a_streak(two_days):
    player = two_days()
    player.post("/dailies/2026-06-07/og/unlock")
    player.daily(date="2026-06-07").solve()
    assert player.me["streak"] == 2


def test_an_unlocked_mode_does_not_finish_the_day_that_the_other_began(at, two_days):
    player = two_days()
    at("06-10 23:59")
    player.daily("go")
    at("06-11 00:30")
    player.post("/dailies/2026-06-10/og/unlock")
    player.daily(date="2026-06-10").solve()
    at("06-11 01:01")
    assert player.me["streak"] == 0


@pytest.mark.parametrize(
    "days", [("03-07 00:01", "03-08 23:59", "03-09 00:01"), ("10-31 00:01", "11-01 23:59", "11-02 00:01")]
)
def test_a_day_of_23_or_25_hours_is_one_day(at, rich, days):
    at(days[0], "America/New_York")
    rich.move_to("America/New_York")
    for day in days:
        at(day, "America/New_York")
        rich.daily().solve()
    assert rich.me["streak"] == 3


@pytest.mark.parametrize(
    ("begun", "last_call"),
    [
        ("03-28 23:00", "2026-03-29T01:00:00Z"),  # London's clocks jump from 01:00 to 02:00
        ("10-24 23:00", "2026-10-25T00:00:00Z"),  # and pass 01:00 twice
    ],
)
def test_one_in_the_morning_is_one_instant_when_the_clocks_change(at, rich, begun, last_call):
    at(begun, "Europe/London")
    rich.move_to("Europe/London")
    assert rich.daily()["counts_until"] == last_call


@pytest.mark.parametrize(("home", "away"), [(HONOLULU, KIRITIMATI), ("Etc/GMT+12", KIRITIMATI)])
def test_dates_skipped_across_the_date_line_are_not_missed_and_add_nothing(at, two_days, home, away):
    player = two_days(home)
    at("06-10 23:00", home)
    player.move_to(away)
    assert player.me["streak"] == 2
    assert player.daily().solve()["date"] == ("2026-06-11" if home == HONOLULU else "2026-06-12")
    assert player.me["streak"] == 3
    assert player.get("/dailies").json()["results"][9]["state"] == "locked"


def test_a_date_cut_short_after_its_dailys_last_call_is_skipped_too(at, two_days):
    player = two_days("Asia/Tokyo")
    at("06-10 20:00", "Asia/Tokyo")
    player.daily().miss()
    player.move_to(HONOLULU)
    at("06-10 12:00", HONOLULU)  # too late for that game, but the date's GO could still count
    assert player.me["streak"] == 2
    player.move_to("Asia/Tokyo")
    assert (player.me["today"], player.me["streak"]) == ("2026-06-11", 2)
    player.daily().solve()
    assert player.me["streak"] == 3


def test_a_skipped_date_that_comes_round_again_can_be_missed(at, two_days):
    player = two_days(HONOLULU)
    at("06-10 08:00", HONOLULU)
    player.move_to(KIRITIMATI)
    player.move_to(HONOLULU)
    at("06-11 08:00", HONOLULU)
    assert player.me["streak"] == 0


def test_crossing_back_never_goes_before_the_last_daily_begun(at, two_days):
    player = two_days(KIRITIMATI)
    player.move_to(HONOLULU)
    assert (player.me["today"], player.me["streak"]) == ("2026-06-09", 2)
    assert player.daily("go")["date"] == "2026-06-09"
    assert player.get("/dailies/today").json()["next_in_ms"] == 36 * 3_600_000
    at("06-10 12:00", HONOLULU)
    player.daily().solve()
    assert player.me["streak"] == 3


@pytest.mark.parametrize(("lapsed_at", "west"), [("06-11 12:00", HONOLULU), ("06-11 00:30", "Etc/GMT+12")])
def test_going_west_never_revives_a_lapsed_streak(at, two_days, lapsed_at, west):
    player = two_days(KIRITIMATI)
    at(lapsed_at, KIRITIMATI)
    player.move_to(west)
    assert player.me["streak"] == 0
    for day, streak in [("06-10 12:00", 1), ("06-11 12:00", 2)]:
        at(day, west)
        player.daily().solve()
        assert player.me["streak"] == streak


def test_going_east_never_revives_one_either(at, two_days):
    player = two_days(HONOLULU)
    at("06-11 12:00", HONOLULU)
    player.move_to(KIRITIMATI)
    assert player.me["streak"] == 0
    player.daily().solve()
    assert player.me["streak"] == 1


@pytest.mark.parametrize(
    ("zone", "finished", "streak"), [("Asia/Tokyo", "06-11 00:59", 3), (HONOLULU, "06-11 01:01", 2)]
)
def test_a_dailys_last_call_stays_where_it_was_when_it_began(at, two_days, zone, finished, streak):
    player = two_days()
    at("06-10 20:00")
    game = player.daily()
    player.move_to(zone)
    at(finished)
    game.solve()
    assert player.me["streak"] == streak
