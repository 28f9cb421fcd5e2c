from datetime import date, timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from matches.rules.options import Difficulty, Mode
from matches.rules.solo_dailies import secret_until
from matches.solo.models import DailyWords, Game
from matches.solo.services.starting import daily_answers
from matches.words import lists
from tests.support.players import app, refusal
from tests.support.solo import grant


@pytest.fixture(autouse=True)
def _june(time_machine):
    time_machine.move_to("2026-06-10 20:00Z", tick=False)


@pytest.mark.parametrize(("mode", "puzzles"), [("og", 1), ("go", 5)])
def test_a_daily_is_five_standard_letters_and_the_same_for_everyone(poor, rich, mode, puzzles):
    ours, theirs = poor.daily(mode), rich.daily(mode, hard=True)
    assert ours.answers == theirs.answers
    assert len(set(ours.answers) & set(lists.answers(5, Difficulty.STANDARD))) == puzzles
    assert (ours["kind"], ours["date"], ours["hard"], theirs["hard"]) == ("daily", "2026-06-10", False, True)


def test_a_daily_is_played_once(poor):
    first = poor.post("/solo", kind="daily", mode="og")
    poor.daily().solve()
    again = poor.post("/solo", kind="daily", mode="og", hard=True)
    assert (first.status_code, again.status_code) == (201, 200)
    assert (again.json()["id"], again.json()["status"], again.json()["hard"]) == (first.json()["id"], "won", False)


def test_a_daily_cannot_be_given_up_before_a_guess(poor):
    game = poor.daily()
    assert refusal(game.send("give-up")) == (409, "not_allowed_now")
    assert game.miss().give_up()["status"] == "lost"


def test_the_date_is_the_players_own_and_a_game_keeps_it(poor, time_machine):
    poor.move_to("Asia/Tokyo")
    game = poor.daily().miss()
    time_machine.move_to("2026-06-11 15:30Z", tick=False)
    assert (game.reload()["date"], poor.me["today"]) == ("2026-06-11", "2026-06-12")
    assert poor.daily(date="2026-06-11").id == game.id
    today = poor.get("/dailies/today").json()
    assert ([each["id"] for each in today["games"]], today["next_in_ms"]) == ([game.id], 23.5 * 3_600_000)
    time_machine.shift(timedelta(hours=1))
    assert poor.get("/dailies/today").json()["games"] == []


@pytest.mark.parametrize(("zone", "today"), [("Asia/Tokyo", "2026-06-11"), ("Mars/Olympus", "2026-06-10")])
def test_a_visitor_sees_today_without_anything_being_created(db, zone, today):
    found = app().get("/api/v1/dailies/today", {"time_zone": zone}).json()
    assert (found["date"], [daily["puzzle_count"] for daily in found["unbegun"]]) == (today, [1, 5])
    assert (User.objects.count(), DailyWords.objects.count()) == (0, 0)


def test_the_og_word_keeps_1000_days_from_itself_in_both_directions(db):
    on = date(2028, 1, 1)
    *near, free = lists.answers(5, Difficulty.STANDARD)
    offsets = [sign * days for days in range(1000, 0, -1) for sign in (1, -1)]
    stored = [*zip(offsets, near, strict=False), (1001, free), (-1001, free)]
    DailyWords.objects.bulk_create(DailyWords(date=on + timedelta(d), mode="og", answers=word) for d, word in stored)
    assert daily_answers(on=on, mode=Mode.OG) == free


def test_a_past_daily_costs_60_once_for_one_date_and_mode_and_pays_its_reward(rich):
    assert refusal(rich.post("/solo", kind="daily", mode="og", date="2025-01-01")) == (422, "locked")
    for _ in range(2):
        assert rich.post("/dailies/2025-01-01/og/unlock").json() == {"date": "2025-01-01", "mode": "og", "coins": 940}
    assert refusal(rich.post("/solo", kind="daily", mode="go", date="2025-01-01")) == (422, "locked")
    assert rich.daily(date="2025-01-01").solve()["reward"]["coins"] == 12
    assert rich.post("/dailies/2025-01-01/og/unlock").json()["coins"] == 952


def test_59_coins_unlock_nothing(poor):
    grant(poor.player, 59)
    assert refusal(poor.post("/dailies/2026-06-09/og/unlock")) == (422, "insufficient_coins")
    assert refusal(poor.post("/solo", kind="daily", mode="og", date="2026-06-09")) == (422, "locked")


def test_todays_daily_and_one_already_begun_are_not_for_sale(rich, time_machine):
    rich.daily()
    time_machine.shift(timedelta(days=1))
    for on in ("2026-06-10", "2026-06-11"):
        assert refusal(rich.post(f"/dailies/{on}/og/unlock")) == (422, "no_effect")
    assert rich.me["coins"] == 1000


@pytest.mark.parametrize("on", ["2026-06-11", "2024-12-31", "2026-02-30", "9999-12-31"])
def test_a_date_without_a_daily_is_invalid(rich, on):
    assert refusal(rich.post(f"/dailies/{on}/og/unlock")) == (400, "invalid")
    assert refusal(rich.post("/solo", kind="daily", mode="og", date=on)) == (400, "invalid")


def test_the_calendar_shows_each_date_as_won_lost_missed_locked_or_open(rich, time_machine):
    won = rich.daily().solve()
    time_machine.shift(timedelta(days=1))
    rich.daily().miss().give_up()
    time_machine.shift(timedelta(days=2))
    rich.post("/dailies/2026-06-01/og/unlock")
    dates = rich.get("/dailies", mode="og", month="2026-06").json()["results"]
    assert [each["state"] for each in dates] == ["open", *["locked"] * 8, "won", "lost", "missed", "open"]
    assert dates[9] == {"date": "2026-06-10", "state": "won", "game": won.id}
    assert rich.get("/dailies", mode="go").json()["results"][9]["state"] == "missed"
    assert [rich.get("/dailies", month=month).json()["results"] for month in ("2024-12", "2026-07")] == [[], []]
    assert refusal(rich.get("/dailies", month="2026-13")) == (400, "invalid")


@pytest.mark.parametrize(("now", "secret"), [("2026-06-11 11:59Z", True), ("2026-06-11 12:00Z", False)])
def test_a_daily_is_secret_until_its_date_has_ended_in_every_zone(poor, time_machine, now, secret):
    poor.daily().solve()
    time_machine.move_to(now, tick=False)
    assert (timezone.now() < secret_until(Game.objects.get().date)) is secret
