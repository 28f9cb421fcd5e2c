import pytest
from hypothesis import given
from hypothesis import strategies as st

from matches.rules.marks import mark
from matches.rules.options import choose_options
from matches.rules.puzzles import Puzzle, Row, check_guess, normalise, open_puzzle
from matches.rules.scoring import score
from wordgame.core.refusals import Refusal

words = st.text("abcd", min_size=5, max_size=5)


def board(answer, *guesses):
    return Puzzle(answer, 6, tuple(Row(word, mark(answer, word)) for word in guesses))


def refused(puzzle, word, *, hard=False, accepted=None):
    with pytest.raises(Refusal) as caught:
        check_guess(puzzle, word, hard=hard, accepted=accepted)
    return caught.value.code, caught.value.detail


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("float", "balsa", "-YY--"),
        ("terse", "steer", "YYYYY"),
    ],
)
def test_greens_come_first_and_yellows_go_left_to_right(answer, guess, marks):
    assert mark(answer, guess) == marks


@given(words, words)
def test_a_letter_is_marked_as_often_as_both_words_hold_it(answer, guess):
    marks = mark(answer, guess)
    for letter in set(guess):
        marked = sum(each == letter and sign != "-" for each, sign in zip(guess, marks, strict=True))
        assert marked == min(answer.count(letter), guess.count(letter))


def test_case_and_surrounding_spaces_do_not_matter():
    assert normalise("  GeEse\n") == "geese"


def test_refusals_come_in_order_of_length_list_repeat_and_hard_mode():
    puzzle = board("those", "geese")
    assert refused(puzzle, "zzzz", hard=True, accepted=set())[0] == "wrong_length"
    assert refused(puzzle, "geese", hard=True, accepted=set())[0] == "unknown_word"
    assert refused(puzzle, "geese", hard=True)[0] == "repeated_word"
    assert refused(puzzle, "candy", hard=True)[0] == "hard_mode"


def test_an_answer_that_has_left_the_lists_can_still_be_guessed():
    assert check_guess(board("those"), "those", hard=False, accepted=set()) is None


@pytest.mark.parametrize(
    ("answer", "row", "guess", "reason"),
    [
        ("cynic", "cecum", "candy", "the word needs 2 Cs"),
        ("those", "geese", "shout", "letter 4 must be S"),
        ("float", "balsa", "round", "the word needs A"),
        ("float", "balsa", "blank", "B is not in the word"),
    ],
)
def test_hard_mode_says_what_a_guess_ignores(answer, row, guess, reason):
    assert refused(board(answer, row), guess, hard=True) == ("hard_mode", f"Hard Mode: {reason}.")


@pytest.mark.parametrize(("answer", "row", "guess"), [("float", "balsa", "valid"), ("those", "geese", "tense")])
def test_hard_mode_lets_a_yellow_stay_and_a_spare_copy_be_tried(answer, row, guess):
    assert check_guess(board(answer, row), guess, hard=True, accepted=None) is None


@given(words, st.lists(words, max_size=6))
def test_hard_mode_never_refuses_the_answer(answer, guesses):
    puzzle = board(answer, *(word for word in guesses if word != answer))
    assert check_guess(puzzle, answer, hard=True, accepted=None) is None


def test_a_chain_gives_ever_fewer_attempts_down_to_two():
    answers = [letter * 5 for letter in "abcdefghij"]
    assert [open_puzzle(answers, index).attempts for index in range(10)] == [6, 5, 4, 3, 2, 2, 2, 2, 2, 2]


def test_carried_rows_bind_like_guesses_but_are_none():
    puzzle = open_puzzle(["geese", "those"], 1)
    assert puzzle.rows == (Row("geese", "---GG", carried=True),)
    assert puzzle.guesses == ()
    assert refused(puzzle, "geese")[0] == "repeated_word"
    assert refused(puzzle, "candy", hard=True)[0] == "hard_mode"


@pytest.mark.parametrize(
    ("marks", "left", "hard", "points"),
    [("GGGGG", 3, False, 155), ("GGGGG", 3, True, 170), ("---GG", 5, True, 10), ("YY-YG", 5, False, 11)],
)
def test_a_guess_scores_its_marks_and_a_solve_its_bonuses(marks, left, hard, points):
    assert score(marks, attempts_left=left, hard=hard) == points


@pytest.mark.parametrize(
    ("mode", "choice", "field"),
    [("og", {"length": 1}, "length"), ("og", {"length": 21}, "length"), ("og", {"puzzles": 5}, "puzzles")]
    + [("go", {"puzzles": count}, "puzzles") for count in (0, 1, 6, 11)],
)
def test_options_that_do_not_exist_name_their_field(mode, choice, field):
    with pytest.raises(Refusal) as caught:
        choose_options(mode, **choice)
    assert list(caught.value.fields) == [field]
