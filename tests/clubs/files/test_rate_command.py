from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

SAMPLES = Path(__file__).parent / "samples"


def test_standings_are_printed_as_csv_without_a_database(capsys):
    call_command("rate", SAMPLES / "no-dates.csv", "--system=elo", "--format=csv")
    assert capsys.readouterr().out.splitlines() == [
        "rank,player,rating,games,wins,draws,losses",
        "1,Kofi,1243,2,2,0,0",
        "2,Mira,1228,5,3,1,1",
        "3,Inès,1200,3,1,1,1",
        "4,Tomás,1129,4,0,0,4",
    ]


def test_the_table_marks_provisional_ratings_and_shows_floors(capsys):
    call_command("rate", SAMPLES / "semicolons.csv", "--system=uscf")
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Rank  Player  Rating   Games  Wins  Draws  Losses  Floor",
        "   1  Kofi      1706?      2     2      0       0    100",
    ]


def test_a_question_names_the_option_that_answers_it(tmp_path, capsys):
    file = tmp_path / "games.csv"
    file.write_text("01/02/2026,Ann,Bob\n02/01/2026,Ann,Bob\n")
    with pytest.raises(CommandError, match="--columns"):
        call_command("rate", file, "--system=harkness")
    with pytest.raises(CommandError, match="--dates"):
        call_command("rate", file, "--system=harkness", "--columns=date,winner,loser")
    call_command("rate", file, "--system=harkness", "--columns=date,winner,loser", "--dates=day-first", "--format=csv")
    assert "1,Ann,1531,2,2,0,0" in capsys.readouterr().out


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Can't read .*nope\.csv"):
        call_command("rate", tmp_path / "nope.csv", "--system=elo")
