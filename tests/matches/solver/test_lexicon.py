from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from matches.rules.marks import ABSENT, mark
from matches.rules.options import LENGTHS, Difficulty
from matches.rules.puzzles import Row, check_guess, open_puzzle
from matches.rules.scoring import score
from matches.solver.codes import code_of, mark_all, outcomes_of, spell, tile_points
from matches.solver.lexicon import lexicon_for
from matches.words import lists
from wordgame.core.refusals import Refusal


@st.composite
def words_of_one_length(draw):
    length = draw(st.sampled_from(LENGTHS))
    # Few letters, so that most words repeat some.
    return draw(st.lists(st.text("abyz", min_size=length, max_size=length), min_size=1, max_size=8))


@given(words_of_one_length())
def test_the_solvers_marks_and_points_are_the_rules(words):
    codes = mark_all(spell(words), spell(words))
    marks = [[mark(answer, guess) for guess in words] for answer in words]
    assert codes.tolist() == [[code_of(each) for each in row] for row in marks]
    assert tile_points(codes, len(words[0])).tolist() == [
        [score(each + ABSENT, attempts_left=0, hard=False) for each in row] for row in marks
    ]


@given(words_of_one_length())
def test_outcomes_count_the_answers_behind_each_row_of_marks(words):
    guesses, codes, sizes = outcomes_of(mark_all(spell(words), spell(words)))
    assert dict(zip(zip(guesses, codes, strict=True), sizes, strict=True)) == Counter(
        (index, code_of(mark(answer, guess))) for index, guess in enumerate(words) for answer in words
    )


def test_the_table_and_words_outside_it_are_marked_alike():
    lexicon = lexicon_for(5).including(["xylyl"])
    answers = np.arange(0, len(lexicon.words) - 1, 7)
    for guess in ("those", "xylyl"):
        codes = lexicon.codes(answers, np.array([lexicon.index[guess]]))[:, 0]
        assert codes.tolist() == [code_of(mark(lexicon.words[answer], guess)) for answer in answers]


def takes(puzzle, word):
    try:
        check_guess(puzzle, word, hard=True, accepted=None)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("length", [2, 3, 5, 14])
def test_fitting_and_legal_words_are_those_of_the_rules(length):
    rng, lexicon = Random(length), lexicon_for(length)
    for _ in range(4):
        puzzle = open_puzzle(rng.sample(lexicon.words, 2), 1)
        word = rng.choice(sorted(lists.accepted(length)))
        puzzle = puzzle.with_row(Row(word, mark(puzzle.answer, word)))
        fitting = lexicon.fitting(puzzle.rows, lexicon.answers(Difficulty.STANDARD))
        assert [lexicon.words[index] for index in fitting] == [
            answer
            for answer in lists.answers(length, Difficulty.STANDARD)
            if all(mark(answer, row.word) == row.marks for row in puzzle.rows)
        ]
        legal = lexicon.legal(puzzle.rows, hard=True)
        assert [lexicon.words[index] for index in legal] == [word for word in lexicon.words if takes(puzzle, word)]
