import io
from datetime import date

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from matches.play import rulings
from matches.play.models import Match
from matches.ratings import corrections
from matches.ratings.models import RatingEntry
from matches.solo.services.starting import unlock_daily
from tests.support.clubs import Ladder
from tests.support.matches import friendly, ranked
from tests.support.solo import Soloist, grant


def audit():
    """What it printed, and whether it passed."""
    output = io.StringIO()
    try:
        call_command("audit", stdout=output)
    except CommandError:
        return output.getvalue(), False
    return output.getvalue(), True


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        assert cursor.rowcount


@pytest.fixture
def open_answers(ada, bo):
    """Some of every kind of play."""
    won, voided = ranked(ada, bo, "og-1d"), ranked(ada, bo, "og-3d")
    won.won_by(ada)
    voided.won_by(ada)
    corrections.correct(corrections.refunding(RatingEntry.objects.filter(user=ada)))
    corrections.correct(corrections.voiding(voided.table.pk))
    rulings.void(voided.table)
    going_on = friendly(ada, bo)
    Match.objects.filter(public_id=going_on.id).update(answers="fjord")
    going_on.guess()

    grant(ada, 200)
    unlock_daily(player=ada, on=date(2025, 6, 1), mode="og")
    solo = Soloist(ada)
    helped = solo.practice()
    helped.buy("remove")
    helped.miss().solve()
    unfinished = solo.practice("nymph").miss()

    ladder = Ladder(ada)
    for day, scores in enumerate([{"Al": 1, "Cy": 0}, {"Al": 0, "Di": 1}, {"Cy": 1, "Di": 1}], 1):
        ladder.add(f"2025-06-0{day}", **scores)
    return [going_on.answer, *unfinished.answers]


def test_honest_records_pass(open_answers):
    assert audit() == (
        "Matches: 3 checked\nRatings: 4 checked\nSolo games: 2 checked\nWallets: 1 checked\n"
        "Streak days: 0 checked\nClub ladders: 1 checked\nNo differences.\n",
        True,
    )


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE play_event SET points = points + 1 WHERE kind = 'guess'", "marks or points recorded for guess 1"),
        ("DELETE FROM play_event WHERE kind = 'resign'", "not the one that the log leads to"),
        ("UPDATE play_match SET winner = 1 - winner", "not the one that the log leads to"),
        ("UPDATE play_match SET status = 'disputed' WHERE status = 'active'", "not the one that the log leads to"),
        ("UPDATE play_match SET ruling = '0' WHERE status = 'active'", "was never disputed"),
        ("UPDATE play_match SET deadline = deadline + 1", "deadline is"),
        ("UPDATE play_match SET settled_at = NULL", "not settled"),
        ("UPDATE play_match SET clock = 'never' WHERE status = 'active'", "can't be read"),
        ("UPDATE play_match SET pool = ''", "rating rows are not the ones"),
        ("UPDATE play_seat SET outcome = 'win' WHERE outcome = 'loss'", "outcome is win, and should be loss"),
        ("UPDATE play_seat SET points = 900", "points is 900"),
        ("UPDATE play_seat SET rating_change = 21 WHERE rating_change = 20", "rating_change is 21, and should be 20"),
        ("UPDATE ratings_rating SET rating = rating + 1", "rating is 1221, and should be 1220"),
        ("UPDATE ratings_rating SET peak = 1500", "peak is 1500"),
        ("UPDATE ratings_rating SET games = 7", "games is 7, and should be 0"),
        ("DELETE FROM ratings_rating", "a ledger, but no rating"),
        ("UPDATE ratings_ratingentry SET change = 30, after = before + 30 WHERE k = 40", "change is 30"),
        ("UPDATE ratings_ratingentry SET k = 24 WHERE k = 40", "k is 24, and should be 40"),
        ("UPDATE ratings_ratingentry SET change = 1, after = before + 1 WHERE kind = 'refund'", "should undo -20"),
        ("DELETE FROM ratings_ratingentry WHERE kind = 'void'", "rating rows are not the ones"),
        ("UPDATE solo_game SET status = 'won'", "status is won, and should be active"),
        ("UPDATE solo_game SET guesses = 1 WHERE status = 'won'", "guesses is 1, and should be 2"),
        ("UPDATE solo_game SET ended_at = NULL", "doesn't fit its status"),
        ("""UPDATE solo_game SET steps = '[["reveal", "", 1, false]]'""", "against the rules"),
        ("""UPDATE solo_game SET steps = '[["guess", "ab", 0, false]]'""", "against the rules"),
        ("UPDATE solo_game SET from_link = true", "no game or unlock calls for it"),
        ("DELETE FROM solo_unlock", "no game or unlock calls for it"),
        ("DELETE FROM economy_entry WHERE coins = -40", "step 1: it has no ledger row"),
        ("DELETE FROM economy_entry WHERE coins = -60", "it has no ledger row"),
        ("UPDATE economy_entry SET xp = 99 WHERE xp > 0", "reward: xp is 99, and should be 68"),
        ("UPDATE economy_entry SET balance = 5 WHERE coins = 200", "balance is 5, and should be 200"),
        ("UPDATE economy_wallet SET coins = 999", "coins is 999, and should be 112"),
        ("UPDATE economy_wallet SET xp = 0", "xp is 0, and should be 68"),
        ("DELETE FROM economy_wallet", "coins is 0, and should be 112"),
        ("UPDATE ladders_game SET score_1 = 0, score_2 = 1 WHERE number = 1", "game 1: its rating changes are not"),
        ("UPDATE ladders_rating SET standings = replace(standings, '[1', '[2')", "the standing is not"),
        ("DELETE FROM ladders_rating", "the standing is not"),
        ("DELETE FROM ladders_stepblock", "game 3: its rating changes are not"),
        ("UPDATE ladders_ladder SET game_count = 9", "game_count is 9, and should be 3"),
        ("UPDATE ladders_rating SET curve = 'x'", "can't be read"),
    ],
)
def test_tampering_is_reported_and_no_open_answer_is(open_answers, tampering, finding):
    run(tampering)
    output, passed = audit()
    assert finding in output
    assert not passed
    assert not [answer for answer in open_answers if answer in output.lower()]


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE economy_streakday SET counted = true", "counted is True, and should be False"),
        ("UPDATE economy_streakday SET counted = false", "counted is False, and should be True"),
        ("UPDATE economy_streakday SET counts_until = NULL", "counts_until is None"),
        ("DELETE FROM economy_streakday", "it has no streak day"),
    ],
)
def test_streak_days_are_recomputed_from_the_dailies(ada, bo, cy, passes, tampering, finding):
    Soloist(ada).daily().solve()
    late = Soloist(bo).daily().miss()
    grant(cy, 10)
    ran_out_in_time = Soloist(cy).daily().miss(6)
    ran_out_in_time.buy("extra_guess")
    passes(days=2)
    late.solve()
    ran_out_in_time.solve()
    assert [player.streak_days.get().counted for player in (ada, bo, cy)] == [True, False, True]
    assert audit()[1]

    run(tampering)
    output, passed = audit()
    assert (finding in output, passed) == (True, False)


def test_a_known_dispute_is_counted_and_a_ruling_settles_it(ada, bo):
    game = ranked(ada, bo)
    game.guess()
    run("UPDATE play_event SET points = 999")
    game.solve()
    output, passed = audit()
    assert ("waiting for a moderator: 1" in output, passed) == (True, True)
    rulings.decide_dispute(game.table, (0,))
    output, passed = audit()
    assert ("moderator" in output, passed) == (False, True)
