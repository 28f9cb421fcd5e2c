import pickle
from random import Random

import pytest

from matches.rules import moves
from matches.rules.clocks import CLOCKS
from matches.rules.marks import GREEN, mark
from matches.rules.match import Command, Kind, Reason, Status, begin
from matches.rules.options import LENGTHS, Difficulty, choose_options
from matches.solver.benchmarks import duel, play_match
from matches.solver.bots import choose_word
from matches.solver.characters import CHARACTERS, RESERVE_MS, pause_ms
from matches.solver.positions import position_of, untimed_match
from matches.words import lists
from tests.matches.solver.games import played


@pytest.mark.parametrize("length", LENGTHS)
def test_bots_finish_a_match_of_any_options_with_legal_words(length):
    rng = Random(length)
    difficulty = list(Difficulty)[length % 3]
    for hard, mode in ((True, "go"), (False, "go"), (length % 2 == 0, "og")):
        options = choose_options(mode, length=length, difficulty=difficulty, hard=hard)
        levels = [*rng.sample(range(1, 5), rng.randint(1, 3)), 5]
        match = play_match(levels, rng.sample(lists.answers(length, difficulty), options.puzzles), options, rng)
        assert match.result.reason is Reason.POINTS
        assert {command.kind for command in match.log} == {Kind.GUESS}


def test_a_position_is_the_same_whatever_the_answers():
    one, other = (played(answers, "fuzzy") for answers in (["those", "crane"], ["water", "light"]))
    position = position_of(one, Difficulty.EXPERT)
    assert position == position_of(other, Difficulty.EXPERT)
    assert pickle.loads(pickle.dumps(position)) == position


def test_coming_turns_are_the_rules_turns_after_a_seat_has_left():
    match = moves.apply(played(["those"], "fuzzy", seats=4), Command(Kind.RESIGN, 2, 0))
    foreseen, turns = position_of(match, Difficulty.EXPERT).coming_turns, []
    for word in lists.answers(5, Difficulty.EXPERT)[-len(foreseen) :]:
        turns.append(match.turn)
        assert choose_word(5, position_of(match, Difficulty.EXPERT), Random(1)) in lists.accepted(5)
        match = moves.apply(match, Command(Kind.GUESS, match.turn, 0, word))
    assert (turns, match.status) == (foreseen, Status.FINISHED)


@pytest.mark.parametrize("level", CHARACTERS)
@pytest.mark.parametrize(("answer", "hard"), [("cats", False), ("cats", True), ("qzxj", False)])
def test_bots_play_on_when_the_answer_has_left_the_lists(level, answer, hard):
    match = play_match([level, level], [answer], choose_options("og", length=4, hard=hard), Random(1))
    assert match.result.reason is Reason.POINTS


def test_a_bot_has_no_word_only_when_hard_mode_allows_none():
    match = played(["qzxjk"], "qzxjv", hard=True)
    assert choose_word(5, position_of(match, Difficulty.EXPERT), Random(1)) is None


def test_each_low_level_remembers_what_its_character_says():
    position = position_of(played(["those"], "tardy", "mouse"), Difficulty.EXPERT)
    one, two, three = ({choose_word(level, position, Random(seed)) for seed in range(30)} for level in (1, 2, 3))
    assert {word[0] + word[3:] for word in one} == {"tse"}
    assert any(mark(word, "mouse") != "-Y-GG" for word in one)
    assert {mark(word, "mouse") for word in two} == {"-Y-GG"}
    assert any(mark(word, "tardy")[0] != GREEN for word in two)
    assert three == {"those"}


def test_level_five_varies_its_openings_and_repeats_them_for_a_seed():
    position = position_of(untimed_match(["those"], 2, hard=False), Difficulty.EXPERT)
    words = [choose_word(5, position, Random(seed)) for seed in range(40)]
    assert len(set(words)) > 15
    assert choose_word(5, position, Random(0)) == words[0]


def test_level_five_waits_with_a_lead_and_goes_for_the_answer_without_one():
    def fits(answer, points):
        match = played([answer], "soare", "clint")
        position = position_of(match, Difficulty.EXPERT)._replace(points=points, attempts_left=(1, 1))
        word = choose_word(5, position, Random(1))
        return all(mark(word, row.word) == row.marks for row in position.rows)

    answers = lists.answers(5, Difficulty.EXPERT)[:30]
    assert all(fits(answer, (0, 60)) for answer in answers)
    assert not all(fits(answer, (60, 0)) for answer in answers)


@pytest.mark.parametrize(("level", "opponent"), [(3, 1), (5, 3)])
def test_a_much_higher_level_wins_beyond_the_margin_of_error(level, opponent):
    tally = duel(level, opponent, choose_options("og", difficulty=Difficulty.EXPERT), games=200, seed=1)
    assert tally.score - tally.margin > 0.5


@pytest.mark.parametrize("clock", ["untimed", "1d"])
def test_bots_answer_at_once_unless_the_match_is_live(clock):
    match = begin(answers=["those"], hard=False, clock=CLOCKS[clock], size=2, taken=[0, 1], at=0)
    assert pause_ms(3, match, now=0, rng=Random(1)) == 0


@pytest.mark.parametrize("level", CHARACTERS)
def test_a_bot_that_uses_every_attempt_of_a_one_minute_chain_never_runs_out_of_time(level):
    words, rng, now, pauses = lists.answers(5, Difficulty.EXPERT), Random(level), 0, []
    match = begin(answers=words[:10], hard=False, clock=CLOCKS["1m"], size=2, taken=[0, 1], at=0)
    while match.turn is not None:
        pauses.append(pause_ms(level, match, now=now, rng=rng))
        now += pauses[-1] + RESERVE_MS - 1
        match = moves.apply(match, Command(Kind.GUESS, match.turn, now, words[10 + match.move]))
    assert (match.move, match.result.reason) == (60, Reason.POINTS)
    assert min(pauses) > 500


@pytest.mark.parametrize("level", CHARACTERS)
@pytest.mark.parametrize("words", [(), ("cheep",)])
def test_no_level_plays_a_withdrawn_word_while_another_fits(level, words):
    position = position_of(played(["cheek"], *words), Difficulty.EXPERT)
    withdrawn = frozenset(lists.answers(5, Difficulty.EXPERT)) - {"cheek"}
    assert choose_word(level, position, Random(1), withdrawn) == "cheek"
    assert choose_word(level, position, Random(1), withdrawn | {"cheek"}) is not None
