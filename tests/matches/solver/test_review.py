import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from random import Random

import pytest

from matches.rules import moves
from matches.rules.clocks import CLOCKS, DAY
from matches.rules.hard_mode import broken_rule
from matches.rules.marks import mark
from matches.rules.match import Command, Kind, begin
from matches.rules.options import Difficulty, choose_options
from matches.solver.benchmarks import careless_match, play_match
from matches.solver.review import review_match, review_solo
from matches.words import lists
from tests.matches.solver.games import played

EXPERT = Difficulty.EXPERT


def solo(answers, *words, hard=False, difficulty=EXPERT):
    return review_solo(played(answers, *words, seats=1, hard=hard).puzzles, difficulty=difficulty, hard=hard)


def test_candidates_are_the_difficultys_words_that_fit_every_row():
    review = solo(["light"], "xylyl", "eight", "light", difficulty=Difficulty.STANDARD)
    left = lists.answers(5, Difficulty.STANDARD)
    for row in review.rows:
        assert row.candidates_before == len(left)
        left = [word for word in left if mark(word, row.word) == row.marks]
        assert row.candidates_after == len(left)
        assert row.words_after == (tuple(sorted(left)) if len(left) <= 12 else None)
    assert review.summary.startswith("Solved in 3 guesses")
    assert "XYLYL" in review.summary


def test_skill_depends_on_the_choice_and_luck_on_the_answer():
    lucky, unlucky = (solo([answer], "fuzzy").rows[0] for answer in ("fuzzy", "stare"))
    assert (lucky.skill, lucky.best) == (unlucky.skill, unlucky.best)
    assert lucky.skill < 50
    assert lucky.luck == 100
    assert unlucky.luck < 35
    assert solo(["stare"], lucky.best).rows[0].skill == 100


def test_solo_prefers_a_telling_word_except_in_hard_mode_or_on_the_last_attempt():
    def fits(word):
        return mark(word, "eight") == "-GGGG"

    assert not fits(solo(["light"], "eight", "night").rows[-1].best)
    assert broken_rule(solo(["light"], "eight", "night", hard=True).rows[-1].best, [("eight", "-GGGG")]) is None
    last = solo(["light"], "eight", "buddy", "cocoa", "puppy", "jazzy", "night").rows[-1]
    assert (last.best, last.skill) == ("night", 100)


def test_missing_the_only_word_left_has_no_skill_and_no_luck_in_it():
    row = solo(["those"], "tardy", "mouse", "house").rows[-1]
    assert (row.best, row.skill, row.luck) == ("those", 0, 50)
    assert "THOSE" in row.comment


def test_an_answer_that_has_left_the_lists_still_counts():
    review = solo(["qzxjk"], "those", "qzxjk")
    assert [row.candidates_after > 0 for row in review.rows] == [True, True]


def test_a_game_without_a_guess_has_an_empty_review():
    aborted = moves.apply(played(["those"]), Command(Kind.ABORT, 0, 0))
    for review in (solo(["those"]), review_match(aborted, difficulty=EXPERT)):
        assert review.rows == ()
        assert "nothing to review" in review.summary


def test_an_open_match_is_not_reviewed():
    with pytest.raises(ValueError, match="only after it has ended"):
        review_match(played(["those"], "crane"), difficulty=EXPERT)


def test_a_duel_turns_on_the_guess_that_leaves_one_word():
    review = review_match(played(["those"], "tardy", "mouse", "those"), difficulty=EXPERT)
    assert review.chances_at_start == pytest.approx((0.5, 0.5), abs=0.03)
    assert [row.seat for row in review.rows] == [0, 1, 0]
    assert review.rows[1].chances == review.chances_at_end == (1, 0)
    assert review.turning_point == 1
    assert "MOUSE" in review.summary


def test_a_timeout_in_a_level_position_has_no_turning_point():
    match = begin(answers=["those"], hard=False, clock=CLOCKS["1m"], size=2, taken=[0], at=DAY)
    match = moves.apply(match, Command(Kind.JOIN, 1, 2 * DAY))
    match = moves.apply(match, Command(Kind.GUESS, 0, 2 * DAY + 5, "fuzzy"))
    review = review_match(moves.apply(match, moves.due(match, 3 * DAY)), difficulty=EXPERT)
    assert review.rows[0].chances == pytest.approx((0.5, 0.5), abs=0.05)
    assert (review.chances_at_end, review.turning_point) == ((1, 0), None)
    assert review.averages[1].skill is None
    assert "the clock" in review.summary


def test_a_seat_that_has_left_has_no_chances():
    match = moves.apply(played(["those"], "fuzzy", seats=3), Command(Kind.RESIGN, 0, 0))
    for seat, word in ((1, "crimp"), (2, "those")):
        match = moves.apply(match, Command(Kind.GUESS, seat, 0, word))
    first, second, last = review_match(match, difficulty=EXPERT).rows
    assert first.chances[0] > 0.2
    assert (second.chances[0], last.chances) == (0, (0, 0, 1))


@pytest.mark.parametrize(("length", "seats", "puzzles"), [(2, 4, 10), (5, 2, 5), (9, 3, 1), (20, 2, 7)])
def test_any_match_gets_one_sound_row_for_each_guess(length, seats, puzzles):
    rng = Random(length)
    match = careless_match(rng.sample(lists.answers(length, EXPERT), puzzles), seats, rng, care=0.3)
    review = review_match(match, difficulty=EXPERT)
    assert [row.word for row in review.rows] == [command.word for command in match.log]
    for row in review.rows:
        assert 0 <= row.skill <= 100
        assert 0 <= row.luck <= 100
        assert row.best in lists.accepted(length)
        assert row.best_expected >= row.expected
        assert sum(row.chances) == pytest.approx(1, abs=0.003)
    assert json.loads(json.dumps(asdict(review), allow_nan=False))["rows"][0]["comment"]


def test_hard_mode_matches_are_only_offered_legal_words():
    rng, options = Random(1), choose_options("go", difficulty=EXPERT, hard=True)
    match = play_match([1, 2], rng.sample(lists.answers(5, EXPERT), 5), options, rng)
    for row in review_match(match, difficulty=EXPERT).rows:
        board = [(each.word, each.marks) for each in match.puzzles[row.puzzle].rows]
        assert broken_rule(row.best, board[: board.index((row.word, row.marks))]) is None


def test_a_fresh_process_gives_the_same_review():
    match = careless_match(["those", "crane", "light", "water", "under"], 2, Random(1), care=0.8)
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as worker:
        assert worker.submit(review_match, match, difficulty=EXPERT).result() == review_match(match, difficulty=EXPERT)


def test_a_review_names_a_withdrawn_word_only_if_it_was_played_or_the_answer():
    words = ("geese", "cheep", "cheek")
    puzzles, duel = played(["cheek"], *words, seats=1).puzzles, played(["cheek"], *words)

    def named(withdrawn):
        reviews = (
            review_solo(puzzles, difficulty=EXPERT, hard=False, withdrawn=withdrawn),
            review_match(duel, difficulty=EXPERT, withdrawn=withdrawn),
        )
        return {word for review in reviews for row in review.rows for word in (row.best, *(row.words_after or ()))}

    before = frozenset(named(frozenset()))
    assert "cheer" in before
    assert {"cheek"} <= named(before) & before <= set(words)
