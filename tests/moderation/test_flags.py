import random

import pytest

from matches.rules.marks import mark
from matches.rules.pools import POOLS
from matches.rules.puzzles import Row
from matches.words import lists
from moderation import signs
from moderation.models import Flag, ScanCursor
from moderation.services import flags
from moderation.signs import Observation, Sign
from moderation.turns import fitting
from tests.support.matches import ranked
from tests.support.players import make_player

OPTIONS = POOLS["og-3m"].options
ANSWERS = lists.answers(5, "expert")


@pytest.fixture
def scan(passes):
    def run():
        passes(minutes=1)
        flags.scan()
        return set(Flag.objects.filter(status="open").values_list("player__username", "sign"))

    return run


def trade(ada, bo, times):
    for turn in range(times):
        ranked(ada, bo).won_by((ada, bo)[turn % 2])


def test_a_pair_trading_quick_losses_is_flagged_not_punished_and_not_again_for_the_same_matches(mo, ada, bo, scan):
    trade(ada, bo, 3)
    assert scan() == set()
    trade(ada, bo, 1)
    assert scan() == {("ada", "trading"), ("bo", "trading")}
    assert not ada.sanctions.exists()
    assert len(mo.open(ada.flags.get()).context_data["exhibits"]) == 4
    assert mo.take(ada.flags.get(), "dismiss") is None
    trade(ada, bo, 1)
    assert scan() == {("bo", "trading")}
    assert bo.flags.get().evidence.startswith("5 matches")
    assert mo.take(bo, "bar", answering=bo.flags.get(), days=1) is None
    assert bo.flags.get().status == "upheld"


def test_a_run_of_early_resignations_is_flagged(ada, scan):
    for number in range(5):
        assert scan() == set()
        ranked(ada, winner := make_player(f"winner{number}")).won_by(winner)
    assert scan() == {("ada", "resignations")}


def test_someone_who_knows_the_answer_is_flagged(ada, scan, monkeypatch):
    monkeypatch.setattr("matches.pairing.services.in_random_order", lambda *players: players)
    for number in range(2):
        game = ranked(ada, make_player(f"victim{number}"))
        assert game.mover == ada
        game.solve()
    assert scan() == {("ada", "first_guesses"), ("ada", "long_shots")}


def test_the_scan_reads_each_row_once_in_bounded_batches_and_leaves_the_newest(ada, bo, scan, monkeypatch):
    monkeypatch.setattr(flags, "BATCH", 3)
    trade(ada, bo, 4)
    flags.scan()
    assert not ScanCursor.objects.exists()
    assert [len(scan()) for _ in range(4)] == [0, 0, 2, 2]
    assert ada.flags.get().evidence.startswith("4 matches")


@pytest.mark.parametrize(("turns", "quick", "flagged"), [(19, 19, False), (20, 17, False), (20, 18, True)])
def test_solver_like_speed_needs_twenty_turns_and_nine_in_ten(turns, quick, flagged):
    recent = [Observation(turn, turn, 1, sure_turns=1, sure_and_quick=turn < quick) for turn in range(turns)]
    assert bool(signs.find(Sign.SOLVER, recent)) is flagged


@pytest.mark.parametrize(("hits", "flagged"), [(7, False), (9, True)])
def test_luck_is_flagged_only_beyond_one_chance_in_a_hundred_thousand(hits, flagged):
    # With one hit expected, 7 or more come 8 times in 100,000, and 9 or more once in 900,000.
    recent = [Observation(turn, turn, 1, long_shot_hits=turn < hits, long_shot_chance=0.02) for turn in range(50)]
    assert bool(signs.find(Sign.LONG_SHOTS, recent)) is flagged


def test_the_quick_count_of_fitting_answers_agrees_with_marking_them_all():
    rng = random.Random(1)
    for _ in range(40):
        answer, *guesses = rng.sample(ANSWERS, rng.randint(2, 4))
        board = [Row(word, mark(answer, word)) for word in guesses]
        assert fitting(board, OPTIONS) == sum(all(mark(w, row.word) == row.marks for row in board) for w in ANSWERS)
