import io
import zipfile
from datetime import datetime

import pytest

from clubs.files import FileGame, Start, checked_name, games_table, read, standings_table, write
from clubs.systems import SYSTEMS, Game, replay
from wordgame.core.refusals import Refusal

NAMES = ["=1+1", "+Zoë", "-x-", '@Doe, "J"; Jr', "007", "Total", "White", "<r>x</r>", "'t Hart", "draw"]
STARTS = {"=1+1": Start(1941, 30), "Total": Start(1000), "Idle": Start(1800, 25, 2050), "007": Start(None, 5)}
either_format = pytest.mark.parametrize("file_format", ["csv", "xlsx"])


def some_games(seats, moments):
    return [
        FileGame(
            [NAMES[(number + 3 * seat) % len(NAMES)] for seat in range(2 + number % (seats - 1))],
            [number * (seat + 1) % 4 / 2 for seat in range(2 + number % (seats - 1))],
            moments and datetime.fromisoformat(moments[number * len(moments) // 40]),
        )
        for number in range(40)
    ]


@either_format
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
@pytest.mark.parametrize(
    "moments",
    [None, ["2026-01-02", "2026-02-01", "2026-02-01 18:30:05"], ["2026-10-25 02:30+02:00", "2026-10-25 02:10+01:00"]],
)
def test_exported_games_import_again_to_the_same_standings(file_format, system, moments):
    games = some_games(system.max_seats, moments)
    starts = {name: system.start(*start) for name, start in STARTS.items()}
    reading = read(write(games_table(games, STARTS), file_format))
    assert reading.standings(system) == replay(system, [Game(game.players, game.scores) for game in games], starts)
    assert [game.played_at for game in reading.games] == [game.played_at for game in games]


@either_format
def test_exported_standings_import_as_starts_with_their_floors(file_format):
    uscf = SYSTEMS["uscf"]
    standings = {name: uscf.start(*start) for name, start in STARTS.items()}
    assert read(write(standings_table(standings), file_format)).standings(uscf) == standings


def test_a_name_is_never_a_formula():
    table = games_table([FileGame(NAMES[:4], [4, 3, 2, 1])], {})
    assert write(table, "csv").decode().splitlines()[1] == """,\'=1+1,4,'+Zoë,3,'-x-,2,"'@Doe, ""J""; Jr",1"""
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(write(table, "xlsx"))).read("xl/worksheets/sheet1.xml")


def test_a_typed_name_is_tidied_or_refused_as_a_files_would_be():
    assert checked_name("  Ine\u0300s \t K ") == "Inès K"
    for name in ("", "-", "Bye", "n" * 81):
        with pytest.raises(Refusal):
            checked_name(name)
