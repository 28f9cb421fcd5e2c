from datetime import datetime
from pathlib import Path

import pytest

from clubs.files import DateOrder, Role, read
from clubs.systems import SYSTEMS, outcomes
from wordgame.core.refusals import Refusal

SAMPLES = Path(__file__).parent / "samples"
SEVEN_GAMES = [[1228, 1129, 1200, 1243], [1516, 1468, 1500, 1516], [1527, 1440, 1500, 1533], [1317, 1029, 1354, 1706]]
FIVE_GAMES = [[1215, 1144, 1199, 1242], [1508, 1476, 1500, 1516], [1514, 1453, 1500, 1533], [1300, 1000, 1300, 1700]]


def sample(name):
    return read((SAMPLES / name).read_bytes())


def ratings(reading, system):
    by_initial = {name[0]: standing.rating for name, standing in reading.standings(system).items()}
    return [by_initial[initial] for initial in "MTIK"]


def lines(text, **options):
    return read(text.replace(" // ", "\n").encode(), **options)


def story(reading):
    """Like "Ann>Bob Bob=Cy": each game's winner first."""
    assert reading.problems == []
    told = []
    for game in reading.games:
        seats = sorted(zip(outcomes(game.scores), game.players, strict=True), key=lambda seat: (-seat[0], seat[1]))
        told.append((">" if seats[0][0] == 1 else "=").join(name for _, name in seats))
    return " ".join(told)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("no-header.csv", SEVEN_GAMES),
        ("no-dates.csv", SEVEN_GAMES),
        ("semicolons.csv", SEVEN_GAMES),
        ("winner-loser.csv", FIVE_GAMES),
    ],
)
def test_the_samples_give_their_known_ratings(name, expected):
    assert [ratings(sample(name), system) for system in SYSTEMS.values()] == expected


def test_tables_are_rated_by_wordsteal_only():
    reading = sample("tables-newest-first.csv")
    assert ratings(reading, SYSTEMS["wordsteal"]) == [1508, 1484, 1508, 1500]
    for name in ("elo", "harkness", "uscf"):
        with pytest.raises(Refusal, match=r"Line 3: .* two players only"):
            reading.standings(SYSTEMS[name])


@pytest.mark.parametrize(
    "text",
    [
        "Round,White,White Elo,Black,Result // 1,Ann,1500,Bob,1-0 // 1,Bob,,Cy,1/2-1/2 // 2,Ann,,Cy,0 – 1",
        "Result,Black,White // 1:0,Bob,Ann // =,Cy,Bob // 0:1,Cy,Ann",
        "White,Black,Result // Ann,Bob,White // Bob,Cy,Draw // Ann,Cy,B",
        "White,Black,Black score // Ann,Bob,0 // Bob,Cy,5E-01 // Ann,Cy,1",
        "White,Result,Black,Result // Ann,1,Bob,0 // Bob,½,Cy,½ // Ann,0,Cy,1",
        "White,Black,Result // Ann,Bob,+/- // Bob,Cy,'0.5-0.5 // Ann,Cy,0-1 (time)",
        "Player,Opponent,W/L // Ann,Bob,W // Bob,Cy,d // Ann,Cy,Lost",
        "Name,Opponent,Outcome // Ann,Bob,Ann won // Bob,Cy,tie // Ann,Cy,cy",
        "Player,Score,Opponent,Opponent's score // Ann,9,Bob,-3 // Bob,4,Cy,4 // Ann,10,Cy,11",
        "Player,Score,Player,Score // Ann,9,Bob,3 // Bob,4,Cy,4.0 // Ann,9,Cy,11",
        "Player A,Player B,Score // Ann,Bob,212-140 // Bob,Cy,3-3 // Ann,Cy,2½-3½",
        "Player A,Player B,Winner // Ann,Bob,A // Bob,Cy,Draw // Ann,Cy,Player B",
        "player1,player2,winner // Ann,Bob,1 // Bob,Cy,tie // Ann,Cy,2",
        "P1,P2,P1 Score,P2 Score,Winner // Ann,Bob,3,5,ANN // Bob,Cy,4,4, // Ann,Cy,6,2,Cy",
        "HomeTeam,AwayTeam,HomeScore,AwayScore // Ann,Bob,2,0 // Bob,Cy,1,1 // Ann,Cy,0,3",
        "Name,Player 1,Player 2,Who won? // Zed,Ann,Bob,Ann // Zed,Bob,Cy,draw // Zed,Ann,Cy,Cy",
        "Winner,Loser,Draw? // Ann,Bob, // Bob,Cy,yes // Cy,Ann,no",
        "Loser,Winner,Outcome // Bob,Ann,resigned // Cy,Bob,1-1 // Ann,Cy,2-1",
        "Winner,Winner score,Opponent,Opponent score // Ann,5,Bob,1 // Bob,3,Cy,3 // Cy,4,Ann,2",
        "Weiß;Schwarz;Ergebnis // Ann;Bob;1 // Bob;Cy;0,5 // Ann;Cy;0",
        "Białe\tCzarne\tWynik // Ann\tBob\t1-0 // Bob\tCy\tremis // Ann\tCy\t0-1",
        "Data,Białe,Czarne,Wynik // 2026-09-01,Ann,Bob,1 // 2026-09-02,Bob,Cy,.5 // 2026-09-03,Ann,Cy,0",
        "Our ladder // 1,Ann,Bob,1-0,Hall // 2,Bob,Cy,½-½,Hall // 3,Ann,Cy,0-1,Pub",
        "Ann,9,Bob,3 // Bob,4,Cy,4 // Ann,1,Cy,11",
        "Ann,Bob,Ann // Bob,Cy,draw // Ann,Cy,Cy",
        "sep=; // Club, 2026;; // ;; // White;Black;Result // Ann;Bob;1 // ;; // Bob;Cy;½ // Ann;Cy;0 // Total;;1,5",
        "White,Black,Result // Round 1 // Ann,Bob,1 // Cy,BYE,1 // White,Black,Result // Bob,Cy,½ // Ann,Cy,0",
        'White,Black,Result,Notes // Ann,Bob,1,"a\nb, c" // "Bob" , "Cy",½ // ａｎｎ.,Cy\x00,0,,aside',
        "| White | Black | Result | // |---|---|---| // |Ann|Bob|1-0| // |Bob|Cy|draw| // |Ann|Cy|0-1|",
    ],
)
def test_sheets_of_many_shapes_tell_the_same_story(text):
    assert story(lines(text)) == "Ann>Bob Bob=Cy Cy>Ann"


def test_places_at_a_table_name_a_winner_and_losers():
    assert story(lines("1st,2nd,3rd,4th // Cy,Ann,Bob,- // Bob,Ann,,")) == "Cy>Ann>Bob Bob>Ann"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_accents_survive_the_ways_that_text_is_saved(encoding, line_end):
    text = (SAMPLES / "no-dates.csv").read_text("utf-8").replace("\n", line_end)
    assert read(text.encode(encoding)).names == ["Inès", "Kofi", "Mira", "Tomás"]


def test_names_match_in_any_case_or_unicode_form_and_keep_their_accents():
    reading = lines("Winner,Loser // inès,Ines // Ine\u0300s,INES // inès,Ines")
    assert reading.names == ["Ines", "Inès"]
    assert reading.notes == ["“Ines” and “Inès” are read as different players."]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026/10/01", "20260924"),
        ("1.10.2026", "24.09.26"),
        ("10/1/26", "9/24/2026"),
        ("1st Oct 2026", "Thursday, September 24, 2026"),
        ("01-Oct-26", "Thu 24/09/2026"),
        ("46296", "46289.75"),
        ("2026-10-01T09:00:00Z", "2026-09-24 18:30"),
        ("10/1/2026 9:00:00 AM GMT+2", "9/24/2026, 6:30 pm"),
    ],
)
def test_games_are_put_in_order_of_date_however_it_is_written(later, earlier):
    reading = lines(f"When;Winner;Loser // {later};Ann;Bob // {earlier};Bob;Ann")
    assert story(reading) == "Bob>Ann Ann>Bob"
    assert [str(game.played_at.date()) for game in reading.games] == ["2026-09-24", "2026-10-01"]


def test_one_date_runs_bottom_to_top_where_the_file_is_newest_first():
    text = "Date,Winner,Loser // 2026-09-10,Cy,Ann // 2026-09-03,Bob,Cy // 2026-09-03,Ann,Bob"
    assert story(lines(text)) == "Ann>Bob Bob>Cy Cy>Ann"


def test_times_order_a_day_and_a_game_without_one_keeps_its_place():
    reading = lines(
        "Date,Winner,Loser // 2026-09-03 1:00 pm,Bob,Cy // 2026-09-03,Cy,Ann // "
        "2026-09-03 12:10 am,Ann,Bob // 2026-09-04,Cy,Bob"
    )
    assert story(reading) == "Ann>Bob Bob>Cy Cy>Ann Cy>Bob"


def test_a_date_written_once_covers_the_games_below_it():
    reading = lines("Date,Winner,Loser // 2026-09-03,Ann,Bob // ,Bob,Cy // 2026-09-10,, // ,Cy,Ann")
    assert [game.played_at.day for game in reading.games] == [3, 3, 10]


def test_day_and_month_are_asked_for_where_they_change_the_order_of_play():
    text = "Date,Winner,Loser // 01/02/2026,Ann,Bob // 02/01/2026,Bob,Ann"
    assert [(problem.line, problem.asks) for problem in lines(text).problems] == [(2, "date_order")]
    assert story(lines(text, date_order=DateOrder.DAY_FIRST)) == "Bob>Ann Ann>Bob"
    assert story(lines(text, date_order=DateOrder.MONTH_FIRST)) == "Ann>Bob Bob>Ann"


def test_where_the_order_of_play_is_the_same_the_closest_dates_are_taken_with_a_note():
    reading = lines("Date,Winner,Loser // 9/3/2026,Ann,Bob // 9/10/2026,Bob,Ann")
    assert reading.games[0].played_at == datetime.fromisoformat("2026-09-03")
    assert "“9/3/2026” was read as 3 September 2026" in reading.notes[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2026-09-04,Ann,,1", "name is missing"),
        ("2026-09-04,Ann,ann,1", "twice"),
        ("2026-09-04,Ann,Bob,", "result is missing"),
        ("2026-09-04,Ann,Bob,2", "“2” is not understood"),
        ("2026-09-04,Ann,Bob,NaN", "not understood"),
        ("2026-09-04,Ann,Bob,0,5", "split over two columns"),
        ("2026-09-04,Ann,Bob,2026-01-02", "turned into a date"),
        ("2026-09-04,#REF!,Bob,1", "not a name"),
        (f"2026-09-04,{'n' * 81},Bob,1", "longer than 80"),
        ("2026-02-30,Ann,Bob,1", "not a date"),
        ("4 Sep,Ann,Bob,1", "day, month and year"),
        ("2026-09-04;Ann;Bob;1", "name is missing"),
    ],
)
def test_every_unreadable_line_is_given_with_its_number_and_cause(row, cause):
    reading = lines(f"Date,White,Black,Result // 2026-09-03,Ann,Bob,1 //  // {row} // 2026-09-05,Ann,Bob,1 // {row}")
    assert [(problem.line, cause in problem.cause) for problem in reading.problems] == [(4, True), (6, True)]
    with pytest.raises(Refusal, match="Line 4"):
        reading.standings(SYSTEMS["elo"])


def test_a_fault_in_the_first_line_of_a_file_without_headings_is_not_taken_for_a_heading():
    assert [problem.line for problem in lines("Ann,Bob,oops // Bob,Ann,1 // Ann,Bob,0").problems] == [1]


@pytest.mark.parametrize("below", ["Bob,Ann", 'Bob,Ann,"again'])
def test_an_unclosed_quotation_mark_cannot_hide_the_games_below_it(below):
    with pytest.raises(Refusal, match="Line 2: A quotation mark"):
        lines(f'Winner,Loser,Notes // Ann,Bob,"good game // {below}')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Winner,Loser,Score // Ann,Bob,2026-01-01", "nobody won"),
        ("Winner,Loser,Outcome // Ann,Bob,postponed", "nobody won"),
        ("P1;Score 1;P2;Score 2 // Ann;1.234;Bob;988", "is 1234"),
        ("1st,2nd,3rd,4th,5th // Ann,Bob,Cy,Di,Ed", "at most four"),
        ("P1,Score 1,P2,Score 2,P3,Score 3 // Ann,1,Bob,2,,3", "score but no name"),
    ],
)
def test_a_row_that_could_be_given_the_wrong_winner_is_not_guessed_at(text, cause):
    assert [(problem.line, cause in problem.cause) for problem in lines(text).problems] == [(2, True)]


def test_a_seat_first_used_far_down_a_file_without_headings_is_found():
    assert story(lines("Ann,2,Bob,1 // Cy,2,Ann,1 // " * 50 + "Ann,2,Bob,1,Cy,9")).endswith("Cy>Ann>Bob")


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bob // Bob,Ann",
        "1,Bob,Ann // 0,Ann,Bob",
        "Player 1,Guesses 1,Player 2,Guesses 2 // Ann,3,Bob,5",
        "Game,Player,Score // 1,Ann,9 // 1,Bob,3",
    ],
)
def test_columns_in_doubt_are_asked_about(text):
    assert [problem.asks for problem in lines(text).problems] == ["roles"]


def test_a_corrected_mapping_replaces_what_was_understood():
    reading = lines("Ann,Bob // Bob,Cy", roles=[Role.LOSER, Role.WINNER])
    assert story(reading) == "Bob>Ann Cy>Bob"
    assert reading.columns == [("", Role.LOSER, ["Ann", "Bob"]), ("", Role.WINNER, ["Bob", "Cy"])]


def test_the_fingerprint_follows_the_games_and_not_the_file():
    fingerprint = sample("no-header.csv").fingerprint()
    assert sample("semicolons.csv").fingerprint() == fingerprint
    assert read((SAMPLES / "no-header.csv").read_bytes().replace(b".5", b"1")).fingerprint() != fingerprint
