import pytest

from matches.rules import elo


@pytest.mark.parametrize(
    ("own", "opponent", "games", "changes"),
    [
        (1200, 1200, 10, [12, 0, -12]),
        (1200, 1400, 10, [18, 6, -6]),
        (1400, 1200, 10, [6, -6, -18]),
        (1200, 1200, 0, [20, 0, -20]),
    ],
)
def test_a_win_a_draw_and_a_loss_move_the_rating(own, opponent, games, changes):
    assert [elo.adjust(own=own, opponent=opponent, games=games, score=s).change for s in (1, 0.5, 0)] == changes


def test_the_tenth_game_is_the_last_provisional_one():
    assert [elo.adjust(own=1200, opponent=1200, games=games, score=1).k for games in (9, 10)] == [40, 24]


def test_halves_round_away_from_zero():
    changes = [elo.adjust(own=1200, opponent=1200, games=0, score=0.5 + gap).change for gap in (1 / 16, -1 / 16)]
    assert changes == [3, -3]


def test_there_is_no_floor_or_ceiling():
    assert elo.adjust(own=-5, opponent=-5, games=50, score=0).change == -12
    assert elo.adjust(own=0, opponent=10**6, games=50, score=1).change == 24
