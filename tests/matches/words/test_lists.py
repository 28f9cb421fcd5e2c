"""What must hold of the committed lists, however they were built."""

import re
from itertools import pairwise

import pytest

from matches.rules.options import ANSWER_PERCENT, CHAINS, LENGTHS, Difficulty, Mode, Options
from matches.words.lists import accepted, answers, draw
from matches.words.recipe.selection import read_blocked

every_length = pytest.mark.parametrize("length", LENGTHS)


@every_length
def test_guesses_are_lower_case_words_of_their_length(length):
    assert all(map(re.compile(f"[a-z]{{{length}}}").fullmatch, accepted(length)))


@every_length
def test_every_answer_is_listed_once_and_may_be_guessed(length):
    words = answers(length, Difficulty.EXPERT)
    assert len(set(words)) == len(words)
    assert set(words) <= accepted(length)


@every_length
def test_each_difficulty_takes_its_share_from_the_front(length):
    everything = answers(length, Difficulty.EXPERT)
    for difficulty, percent in ANSWER_PERCENT.items():
        words = answers(length, difficulty)
        assert words == everything[: len(words)]
        assert len(words) == pytest.approx(len(everything) * percent / 100, abs=1)


@every_length
@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_longest_chain_is_filled_with_different_answers(length, difficulty):
    chain = draw(Options(Mode.GO, length, difficulty, puzzles=max(CHAINS)))
    assert len(set(chain)) == len(chain) == max(CHAINS)
    assert set(chain) <= set(answers(length, difficulty))


def test_draws_differ():
    assert len({draw(Options(Mode.OG)) for _ in range(20)}) > 1


@every_length
def test_answers_are_not_in_alphabetical_runs(length):
    words = answers(length, Difficulty.EXPERT)
    assert sum(first < second for first, second in pairwise(words)) < 0.7 * len(words)


def test_everyday_words_are_casual_and_rare_ones_expert():
    assert {"water", "house", "money"} <= set(answers(5, Difficulty.CASUAL))
    assert {"sibyl", "ennui"} <= set(answers(5, Difficulty.EXPERT)) - set(answers(5, Difficulty.STANDARD))


def test_blocked_words_may_be_guessed_but_are_never_answers():
    blocked = read_blocked()
    assert {"midget", "cretin", "pends"} <= blocked
    assert [word for word in blocked if word not in accepted(len(word))] == []
    assert [word for word in blocked if word in answers(len(word), Difficulty.EXPERT)] == []


@pytest.mark.parametrize("word", ["geese", "added", "cats", "colour", "cecum", "biggest", "bitch"])
def test_inflections_rarities_and_profanities_are_only_guesses(word):
    assert word in accepted(len(word))
    assert word not in answers(len(word), Difficulty.EXPERT)


@pytest.mark.parametrize("word", ["london", "dont", "aaaaa"])
def test_names_contractions_and_nonsense_are_refused(word):
    assert word not in accepted(len(word))
