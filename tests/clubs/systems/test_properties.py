import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clubs.systems import SYSTEMS, Game, Replay, replay

quickly = settings(max_examples=25, derandomize=True, deadline=None, database=None)
starts = st.lists(st.tuples(st.integers(0, 2800), st.integers(0, 40)), min_size=4, max_size=4)


def a_game(system, random):
    players = random.sample(range(4), random.randint(2, system.max_seats))
    return Game(players, [random.randint(0, 2) + (player == 0) for player in players])


def a_ladder(system, starts, random):
    return dict(enumerate(system.start(*start) for start in starts)), [a_game(system, random) for _ in range(150)]


@pytest.mark.parametrize("name", ["wordsteal", "harkness"])
@quickly
@given(starts, st.randoms(use_true_random=True))
def test_points_are_conserved(name, starts, random):
    standings, games = a_ladder(SYSTEMS[name], starts, random)
    after = replay(SYSTEMS[name], games, standings)
    assert sum(standing.rating for standing in after.values()) == sum(rating for rating, _ in starts)


@pytest.mark.parametrize("name", SYSTEMS)
@quickly
@given(starts, st.integers(0, 149), st.randoms(use_true_random=True))
def test_an_edit_and_replay_equals_rating_from_scratch(name, starts, edited, random):
    system = SYSTEMS[name]
    standings, games = a_ladder(system, starts, random)
    history = list(Replay(system, dict(standings), system.start()).steps(games))
    resumed = dict(standings)
    for game, rated in zip(games[:edited], history, strict=False):
        resumed.update(zip(game.players, rated.after, strict=True))
    games[edited] = a_game(system, random)
    assert replay(system, games[edited:], resumed) == replay(system, games, standings)


@quickly
@given(starts, st.randoms(use_true_random=True))
def test_no_uscf_rating_goes_below_its_floor_and_no_floor_falls(starts, random):
    uscf = SYSTEMS["uscf"]
    standings, games = a_ladder(uscf, starts, random)
    for rated in Replay(uscf, standings, uscf.start()).steps(games):
        for before, after in zip(*rated, strict=True):
            assert after.rating >= uscf.floor(after) >= uscf.floor(before) >= 100
