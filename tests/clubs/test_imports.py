import pytest

from clubs import jobs
from clubs.files import read
from clubs.ladders.models import Game
from clubs.revisions import editions
from clubs.systems import SYSTEMS
from tests.support.clubs import SAMPLES, Ladder, ok, random_file
from tests.support.players import refusal

SEVEN_GAMES = (SAMPLES / "semicolons.csv").read_bytes()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.csv")), ids=lambda path: path.name)
def test_a_sample_imports_to_the_ratings_that_the_command_gives(ada, sample):
    ladder = Ladder(ada, system="wordsteal")
    ladder.bring_in(sample.read_bytes())
    expected = read(sample.read_bytes()).standings(SYSTEMS["wordsteal"])
    assert ladder.ratings() == {name: standing.rating for name, standing in expected.items()}


def test_an_unreadable_line_stops_the_whole_import(ada):
    ladder = Ladder(ada)
    url = ladder.upload(b"White,Black,Result\nMira,Kofi,1-0\nMira,Kofi,maybe")
    assert [problem["line"] for problem in ok(ladder.api.get(url))["preview"]["problems"]] == [3]
    assert refusal(ladder.api.post(f"{url}/commit")) == (400, "invalid")
    assert ladder.ratings() == {}


def test_columns_can_be_corrected_before_the_import(ada):
    ladder = Ladder(ada)
    url = ladder.upload(b"Winner,Loser\nMira,Kofi")
    ok(ladder.api.patch(url, {"roles": ["loser", "winner"]}))
    assert refusal(ladder.api.post(f"{url}/commit")) == (409, "not_allowed_now")
    jobs.work(quick=True)
    assert ok(ladder.api.get(url))["preview"]["new_names"] == ["Kofi", "Mira"]
    ok(ladder.api.post(f"{url}/commit"))
    jobs.work(quick=True)
    assert ladder.ratings() == {"Kofi": 1220, "Mira": 1180}


def test_the_same_file_is_noticed_even_if_both_previews_came_first(ada):
    ladder = Ladder(ada)
    urls = [ladder.upload(SEVEN_GAMES) for _ in range(2)]
    for url in urls:
        ok(ladder.api.post(f"{url}/commit"))
    jobs.work(quick=True)
    assert [ok(ladder.api.get(url))["revision"]["status"] for url in urls] == ["done", "failed"]
    assert refusal(ladder.api.post(f"{ladder.upload(SEVEN_GAMES)}/commit")) == (409, "not_allowed_now")
    assert len(ladder.list("games")) == 7


def test_a_file_that_has_grown_can_add_only_its_new_games(ada):
    ladder, old = Ladder(ada), b"Date,Winner,Loser\n2020-01-01,Mira,Kofi"
    ladder.bring_in(old)
    ladder.bring_in(old + b"\n2020-01-01,Mira,Kofi\n2020-01-02,Kofi,Mira", repeats="skip")
    assert len(ladder.list("games")) == 3


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exported_games_import_again_to_the_same_ratings(ada, extension):
    ladder, copy = Ladder(ada, system="uscf", start_rating=1450, name='"Été"\r\n/..'), Ladder(ada, system="uscf")
    ladder.bring_in(SEVEN_GAMES)
    ok(ladder.api.post(f"{ladder.url}/players", {"name": "=1+1", "start": {"rating": 1800, "games": 40}}))
    ladder.add(**{"=1+1": 212, "Mira": 140.5})
    export = ladder.api.get(f"{ladder.url}/games.{extension}")
    assert export["Content-Disposition"] == f"attachment; filename*=utf-8''%C3%A9t%C3%A9-games.{extension}"
    copy.bring_in(export.content)
    assert copy.ratings() == ladder.ratings()


def test_an_interrupted_import_shows_nothing_and_is_finished_later(ada, monkeypatch, passes):
    ladder = Ladder(ada)
    ok(ladder.api.post(f"{ladder.upload(random_file(30, players=5))}/commit"))

    def die(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(editions, "_store_facts", die)
        with pytest.raises(SystemExit):
            jobs.work(quick=False)
    assert Game.objects.count() == 30
    assert ladder.list("games") == ladder.list("standings") == []
    assert ladder.add(Mira=1, Kofi=0)["revision"]["status"] == "waiting"
    passes(minutes=1)
    jobs.work(quick=False)
    assert ok(ladder.api.get(ladder.url))["games"] == Game.objects.count() == 31
