import pytest

from clubs.systems import SYSTEMS, Game, Standing, outcomes, rank, replay, uscf
from wordgame.core.refusals import Refusal

ELO, WORDSTEAL, HARKNESS, USCF = (SYSTEMS[name] for name in ("elo", "wordsteal", "harkness", "uscf"))
WIN, DRAW, LOSS = (1, 0), (0.5, 0.5), (0, 1)


def changes(system, ratings, scores, games=0):
    before = [system.start(rating, games) for rating in ratings]
    return [new.rating - old.rating for old, new in zip(before, system.rate(before, scores), strict=True)]


def test_each_system_has_its_own_default_start():
    assert [system.start().rating for system in SYSTEMS.values()] == [1200, 1500, 1500, 1300]


@pytest.mark.parametrize(
    ("own", "opponent", "games", "expected"),
    [
        (1200, 1200, 10, [12, 0, -12]),
        (1200, 1400, 10, [18, 6, -6]),
        (1400, 1200, 10, [6, -6, -18]),
        (1200, 1200, 9, [20, 0, -20]),
    ],
)
def test_elo_moves_by_the_published_table(own, opponent, games, expected):
    assert [changes(ELO, [own, opponent], scores, games)[0] for scores in (WIN, DRAW, LOSS)] == expected


def test_each_side_of_an_elo_game_uses_its_own_k():
    after = ELO.rate([ELO.start(), ELO.start(games=10)], WIN)
    assert [standing.rating for standing in after] == [1220, 1188]


@pytest.mark.parametrize(("system", "games"), [(ELO, 10), (USCF, 20)])
def test_a_rating_is_provisional_until_enough_games_are_played(system, games):
    assert system.is_provisional(system.start(games=games - 1))
    assert not system.is_provisional(system.start(games=games))


@pytest.mark.parametrize(("winner", "loser", "points"), [(1651, 1600, 7), (1700, 2510, 16), (2510, 1700, 0)])
def test_a_wordsteal_winner_takes_points_from_the_loser(winner, loser, points):
    assert changes(WORDSTEAL, [winner, loser], WIN) == [points, -points]


def test_a_wordsteal_winner_takes_from_each_loser_at_the_table():
    assert changes(WORDSTEAL, [1600, 1651, 1651, 2510], [90, 200, 150, 10]) == [-7, 31, -8, -16]


def test_a_table_with_no_single_winner_moves_nothing():
    assert outcomes([131, 131, 90]) == [0.5, 0.5, 0]
    assert changes(WORDSTEAL, [1400, 1500, 1600], [131, 131, 90]) == [0, 0, 0]


@pytest.mark.parametrize(
    ("least", "most", "higher_wins", "lower_wins", "draw"),
    [
        (0, 24, 16, 16, 0),
        (25, 49, 15, 17, 1),
        (50, 74, 14, 18, 2),
        (75, 99, 13, 19, 3),
        (100, 124, 12, 20, 4),
        (125, 149, 11, 21, 5),
        (150, 174, 10, 22, 6),
        (175, 199, 9, 23, 7),
        (200, 224, 8, 24, 8),
        (225, 249, 7, 25, 9),
        (250, 274, 6, 26, 10),
        (275, 299, 5, 27, 11),
        (300, 2000, 4, 28, 12),
    ],
)
def test_harkness_follows_its_table_from_either_seat(least, most, higher_wins, lower_wins, draw):
    for gap in (least, most):
        for scores, change in [(WIN, higher_wins), (LOSS, -lower_wins), (DRAW, -draw)]:
            assert changes(HARKNESS, [1500 + gap, 1500], scores) == [change, -change]
            assert changes(HARKNESS, [1500, 1500 + gap], scores[::-1]) == [-change, change]


@pytest.mark.parametrize(("rating", "games", "weight"), [(1700, 30, 26.7), (1700, 6, 6), (1700, 0, 1), (2400, 99, 50)])
def test_uscf_caps_the_weight_of_earlier_games(rating, games, weight):
    assert round(uscf.effective_games(USCF.start(rating, games)), 1) == weight


@pytest.mark.parametrize(("peak", "floor"), [(1941, 1700), (1588, 100), (1599, 100), (1600, 1400), (2700, 2100)])
def test_an_established_peak_earns_a_uscf_floor(peak, floor):
    assert USCF.floor(USCF.start(peak, 20)) == floor


def test_the_rating_after_game_twenty_is_the_first_to_earn_a_floor():
    provisional = USCF.start(1910, 19)
    after, _ = USCF.rate([provisional, provisional], LOSS)
    assert (USCF.floor(provisional), after.peak, USCF.floor(after)) == (100, 1890, 1600)


def test_glickmans_provisional_player_ends_on_1511():
    standing, ratings = USCF.start(1500, 6), []
    for opponent, scores in [(1400, WIN), (1550, LOSS), (1650, DRAW)]:
        standing, _ = USCF.rate([standing, USCF.start(opponent)], scores)
        ratings.append(standing.rating)
    assert ratings == [1543, 1494, 1511]


@pytest.mark.parametrize(
    ("own", "games", "opponent", "scores", "new"),
    [(1300, 0, 1300, WIN, 1500), (1300, 0, 1301, WIN, 1501), (1700, 30, 1700, WIN, 1714), (1700, 30, 1700, LOSS, 1686)],
)
def test_uscf_rounds_exact_halves_up(own, games, opponent, scores, new):
    assert own + changes(USCF, [own, opponent], scores, games)[0] == new


@pytest.mark.parametrize(("system", "seats"), [(ELO, 3), (HARKNESS, 3), (USCF, 4), (WORDSTEAL, 5), (WORDSTEAL, 1)])
def test_a_table_of_the_wrong_size_is_refused(system, seats):
    with pytest.raises(Refusal, match=f"this game has {seats}"):
        system.rate([system.start()] * seats, range(seats))


@pytest.mark.parametrize(
    ("system", "before", "scores", "phrases"),
    [
        (ELO, [(1200, 10), (1400, 10)], WIN, ["24 × (1 − 0.240) rounds to 18", "Kofi goes from 1400 to 1382 (-18)"]),
        (WORDSTEAL, [(1651,), (1600,)], WIN, ["(1600 − 1651 + 50) / 100 is 7.99", "Mira takes 7 from Kofi"]),
        (WORDSTEAL, [(1651,), (1600,)], DRAW, ["no single winner"]),
        (HARKNESS, [(1530,), (1500,)], WIN, ["30 apart, which counts as 1 step ", "takes 16 − 1 = 15"]),
        (HARKNESS, [(1530,), (1500,)], LOSS, ["takes 16 + 1 = 17"]),
        (HARKNESS, [(1500,), (1500,)], DRAW, ["In a draw", "Mira stays on 1500"]),
        (USCF, [(1700, 30), (1700, 30, 1941)], WIN, ["800 / (26.7 + 1) × (1 − 0.500)", "floor of 1700. Kofi stays"]),
    ],
)
def test_the_arithmetic_is_explained_in_words(system, before, scores, phrases):
    text = " ".join(system.explain(["Mira", "Kofi"], [system.start(*start) for start in before], scores))
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_ladder_can_start_newcomers_at_its_own_rating():
    standings = replay(HARKNESS, [Game([1, 2], WIN)], newcomer=HARKNESS.start(1000))
    assert standings == {1: Standing(1016, 1, 1016, wins=1), 2: Standing(984, 1, 1000, losses=1)}


def test_equal_ratings_share_a_rank():
    standings = {"a": Standing(1500, 1), "b": Standing(1400), "c": Standing(1500, 2)}
    assert [(place, name) for place, name, _ in rank(standings)] == [(1, "c"), (1, "a"), (3, "b")]
