from functools import partial

import pytest

from matches.play import services
from matches.play.commits import commit, commit_each
from matches.play.decisions import Intent, decide
from matches.play.models import Event, Match, Seat
from matches.play.settlement import settle
from matches.ratings.models import Rating, RatingEntry
from matches.rules.clocks import CLOCKS
from matches.rules.match import Kind
from matches.rules.options import choose_options
from tests.support.matches import friendly, ranked
from tests.support.players import make_guest
from tests.support.races import race
from wordgame.core import clock
from wordgame.core.refusals import Refusal

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = 6


def codes(outcomes):
    return sorted(outcome.code if isinstance(outcome, Refusal) else "done" for outcome in outcomes)


def test_of_two_guesses_for_one_turn_one_is_stored(ada, bo):
    for _ in range(ROUNDS):
        game = friendly(ada, bo)
        outcomes = race(*(partial(game.do, game.mover, "guess", word, 0) for word in ("cecum", "geese")))
        assert (codes(outcomes), game.state.move) == (["done", "stale"], 1)


def test_the_same_guess_twice_at_once_succeeds_twice_and_counts_once(ada, bo):
    for _ in range(ROUNDS):
        game = friendly(ada, bo)
        outcomes = race(*[partial(game.do, game.mover, "guess", "cecum", 0)] * 2)
        assert (codes(outcomes), game.state.move) == (["done", "done"], 1)


def test_a_guess_against_a_timeout_gives_one_ending(ada, bo, passes):
    for played in range(1, ROUNDS + 1):
        Rating.objects.update(rating=1200)
        game = ranked(ada, bo, "og-1m")
        game.guess()
        just_in_time = {"intent": Intent(Kind.GUESS, game.answer, 1), "now": game.state.deadline - 1}
        passes(seconds=61)
        guessed, _ = race(
            partial(services.act, match_id=game.id, player=game.mover, **just_in_time), services.expire_due
        )
        result = game.state.result
        assert (result.winner, result.reason) == ((0, "timeout") if isinstance(guessed, Refusal) else (1, "points"))
        assert (game.state.version, RatingEntry.objects.count()) == (2, 2 * played)


def test_settlement_run_twice_at_once_rates_once(ada, bo, monkeypatch):
    game = ranked(ada, bo)
    with monkeypatch.context() as patch:  # leaves the match ended but not settled
        patch.setattr("matches.play.commits.settle", lambda pks: [])
        pk = game.won_by(ada).pk
    assert sorted(map(len, race(*[partial(settle, [pk])] * 4))) == [0, 0, 0, 1]
    assert sorted(Rating.objects.values_list("rating", "games")) == [(1180, 1), (1220, 1)]
    assert RatingEntry.objects.count() == 2


def test_matches_of_one_pair_that_end_together_chain_their_ratings(ada, bo):
    games = [ranked(ada, bo, "og-1d") for _ in range(6)]
    race(*(game.solve for game in games))
    for player in (ada, bo):
        entries = list(RatingEntry.objects.filter(user=player).order_by("pk"))
        assert [entry.before for entry in entries] == [1200, *(entry.after for entry in entries[:-1])]
        assert Rating.objects.values_list("rating", "games").get(user=player) == (entries[-1].after, 6)


def test_a_crowd_takes_only_the_free_seats(ada):
    table = services.invite(player=ada, options=choose_options("og"), clock=CLOCKS["3m"], seats=3)
    outcomes = race(*(partial(services.join, match_id=table.id, player=make_guest()) for _ in range(6)))
    assert (codes(outcomes), Seat.objects.count()) == (["done"] * 2 + ["not_allowed_now"] * 4, 3)


def test_two_players_asking_for_a_rematch_at_once_get_one(ada, bo):
    game = friendly(ada, bo)
    game.solve()
    race(*(partial(services.rematch, match_id=game.id, player=player) for player in (ada, bo)))
    assert list(Match.objects.exclude(previous=None).values_list("status", flat=True)) == ["active"]


def test_a_conflict_in_a_batch_fails_only_its_own_change(ada, bo):
    games = [friendly(ada, bo) for _ in range(3)]
    changes = [decide(game.table, 0, Intent(Kind.GUESS, "cecum", 0), clock.now()) for game in games]
    commit([changes[1]])
    assert commit_each(changes) == [True, False, True]
    assert Event.objects.filter(kind="guess").count() == 3
