import random

import pytest

from clubs import jobs
from clubs.ladders.book import MOST_CURVE_POINTS
from clubs.revisions import queue
from clubs.systems import SYSTEMS, Game, replay
from tests.support.clubs import Ladder, ok, random_file, seats
from tests.support.players import app, refusal
from tests.support.races import race


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_run_of_corrections_equals_rating_from_scratch(ada, system):
    ladder, rng, games = Ladder(ada, system=system), random.Random(system), {}
    for _ in range(16):
        day = f"2020-01-0{rng.randint(1, 5)}"
        scores = {name: rng.randint(0, 2) for name in rng.sample(["Mira", "Kofi", "Ines", "Tomas"], 2)}
        action = rng.choice(["add", "add", "edit", "delete"]) if games else "add"
        number = int(ladder.add(day, **scores)["revision"]["game"]) if action == "add" else rng.choice(list(games))
        games[number] = (day, number, scores)
        if action == "edit":
            ok(ladder.api.put(f"{ladder.url}/games/{number}", {"seats": seats(**scores), "date": day}))
        elif action == "delete":
            ok(ladder.api.delete(f"{ladder.url}/games/{number}"))
            del games[number]
    history = [Game(list(scores), list(scores.values())) for *_, scores in sorted(games.values())]
    compared = {row["player"]["name"]: row["systems"] for row in ladder.list("comparison")}
    for name, rules in SYSTEMS.items():
        for player, standing in replay(rules, history).items():
            assert compared[player][name]["rating"] == standing.rating
    assert ladder.ratings() == {player: places[system]["rating"] for player, places in compared.items()}


def test_a_correction_is_on_record_and_later_arithmetic_follows_it(ada):
    ladder = Ladder(ada)
    ladder.add("2020-01-01", Mira=1, Kofi=0)
    ladder.add("2020-01-02", Mira=1, Kofi=1)
    change = ok(ladder.api.put(f"{ladder.url}/games/1", {"seats": seats(Mira=0, Kofi=1)}))
    assert (change["before"], change["after"]) == ("Mira 1, Kofi 0 on 2020-01-01", "Mira 0, Kofi 1 on 2020-01-01")
    assert "Rated 1180 against 1220, Mira" in ok(ladder.api.get(f"{ladder.url}/games/2"))["arithmetic"][0]
    assert [row["against"] for row in ladder.list("cross-table")] == [[None, [1, 1, 0]], [[0, 1, 1], None]]


def test_two_spellings_merge_unless_they_have_met(ada):
    ladder = Ladder(ada, system="harkness")
    ladder.add(Ines=1, Kofi=0)
    ladder.add(Inès=1, Mira=0)
    url = f"{ladder.url}/players/{ladder.player('Ines')}/merge"
    assert refusal(ladder.api.post(url, {"into": ladder.player("Kofi")})) == (400, "invalid")
    ok(ladder.api.post(url, {"into": ladder.player("Inès")}))
    assert ladder.ratings() == {"Inès": 1532, "Kofi": 1484, "Mira": 1484}
    ladder.bring_in(b"Winner,Loser\nKofi,ines")
    assert len(ladder.list(f"games?player={ladder.player('Inès')}")) == 3


def test_a_start_with_games_played_earns_a_uscf_floor(ada):
    ladder = Ladder(ada, system="uscf")
    ok(ladder.api.post(f"{ladder.url}/players", {"name": "Mira", "start": {"rating": 1700, "games": 30, "peak": 1941}}))
    ladder.add(Mira=0, Kofi=1)
    rows = {row["player"]["name"]: (row["floor"], row["provisional"]) for row in ladder.list("standings")}
    assert rows == {"Mira": (1700, False), "Kofi": (100, True)}
    assert ladder.ratings()["Mira"] == 1700


def test_a_long_ladder_shows_nothing_of_a_change_until_all_of_it(ada, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr(queue, "QUICK_GAMES", 100)
    ladder = Ladder(ada)
    ladder.bring_in(random_file(700, players=3))
    before = ladder.ratings()
    assert ok(ladder.api.patch(ladder.url, {"system": "uscf"}))["revision"]["status"] == "waiting"
    assert jobs.work(quick=True)
    assert ladder.ratings() == before
    jobs.work(quick=False)
    assert ladder.ratings() != before
    for curve in ladder.list("chart"):
        assert MOST_CURVE_POINTS / 2 <= len(curve["points"]) <= MOST_CURVE_POINTS + 1
        assert curve["points"][-1]["rating"] == ladder.ratings()[curve["player"]["name"]]
    first = ok(ladder.api.get(f"{ladder.url}/games"))
    with django_assert_max_num_queries(8):
        second = ok(ladder.api.get(first["next"]))
    assert [int(game["id"]) for game in first["results"] + second["results"]] == list(range(700, 660, -1))


@pytest.mark.django_db(transaction=True)
def test_results_that_race_each_other_and_a_correction_each_count_once(ada, bo, cy):
    ladder = Ladder(ada, bo, cy, system="harkness")
    ladder.add("2020-01-01", Mira=1, Kofi=0)
    body = {"seats": [{"member": "bo", "score": 1}, {"member": "cy", "score": 0}]}
    confirm = f"{ladder.url}/results/{ok(app(bo).post(f'{ladder.url}/results', body))['id']}/confirm"
    opponent, organiser, corrector = app(cy), app(ada), app(ada)
    race(
        lambda: ok(opponent.post(confirm)),
        lambda: ok(organiser.post(confirm)),
        lambda: ok(corrector.put(f"{ladder.url}/games/1", {"seats": seats(Mira=0, Kofi=1)})),
        lambda: ladder.add(Ines=1, Tomas=0),
        lambda: jobs.work(quick=False),
    )
    jobs.work(quick=False)
    assert ladder.ratings() == {"bo": 1516, "Kofi": 1516, "Ines": 1516, "cy": 1484, "Mira": 1484, "Tomas": 1484}
