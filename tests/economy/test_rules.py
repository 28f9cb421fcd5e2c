import pytest

from economy import rules


@pytest.mark.parametrize(
    ("won", "solved", "guesses", "xp", "coins"),
    [
        (True, 1, 3, 67, 12),
        (True, 1, 1, 69, 12),
        (True, 1, 10, 60, 12),
        (True, 5, 14, 140, 28),
        (True, 5, 5, 145, 28),
        (False, 6, 20, 60, 4),
        (False, 3, 9, 30, 3),
        (False, 0, 6, 0, 0),
    ],
)
def test_a_game_pays_for_its_result_its_puzzles_and_its_speed(won, solved, guesses, xp, coins):
    reward = rules.reward(won=won, solved=solved, guesses=guesses)
    assert (reward.xp, reward.coins) == (xp, coins)


@pytest.mark.parametrize(("level", "xp"), [(2, 100), (3, 400), (4, 900), (5, 1600)])
def test_a_level_starts_at_a_hundred_times_a_square(level, xp):
    assert rules.level_starts_at(level) == xp
    assert (rules.level(xp - 1), rules.level(xp)) == (level - 1, level)


@pytest.mark.parametrize(
    ("placed", "prices"), [(0, [6, 12, 18]), (1, [6, 12, 18]), (2, [5, 10, 15]), (3, [5, 10, 15]), (4, [4, 8, 12])]
)
def test_an_extra_guess_costs_less_when_close_and_more_each_time(placed, prices):
    assert [rules.extra_guess_price(length=5, placed=placed, bought=bought) for bought in range(3)] == prices


def test_an_extra_guess_at_ten_letters_with_nothing_placed_costs_eight():
    assert rules.extra_guess_price(length=10, placed=0, bought=0) == 8
