"""What a moderator's ruling on a club match does to its ladder."""

import pytest

from clubs import jobs
from clubs.revisions import editions
from matches.play.models import Event, Match
from moderation.services import corrections
from moderation.services.audit import Order
from tests.clubs.test_results import club_match
from tests.support.clubs import Ladder
from tests.support.moderators import make_moderator


@pytest.fixture
def ladder(ada, bo):
    return Ladder(ada, bo, system="harkness")


@pytest.fixture
def order(db):
    return Order(make_moderator(), "Broke the rules")


@pytest.mark.parametrize("rated", [True, False])
def test_a_voided_match_leaves_the_ladder(ladder, order, ada, bo, rated):
    club_match(ladder, ada, bo).won_by(bo)
    if rated:
        jobs.work(quick=True)
    corrections.void(order=order, match=Match.objects.get())
    jobs.work(quick=True)
    assert (ladder.list("games"), ladder.ratings()) == ([], {"ada": 1500, "bo": 1500})


def test_a_match_voided_while_it_is_being_rated_never_counts(ladder, order, ada, bo, monkeypatch):
    club_match(ladder, ada, bo).won_by(bo)
    extend = editions.extend

    def void_first(*arguments):
        monkeypatch.undo()
        corrections.void(order=order, match=Match.objects.get())
        extend(*arguments)

    monkeypatch.setattr(editions, "extend", void_first)
    for _ in range(2):
        jobs.work(quick=True)
    assert (ladder.list("games"), ladder.ratings()) == ([], {"ada": 1500, "bo": 1500})
    ladder.add(ada=1, bo=0)
    assert ladder.ratings() == {"ada": 1516, "bo": 1484}


def test_a_disputed_match_counts_once_it_is_settled(ladder, order, ada, bo):
    game = club_match(ladder, ada, bo)
    game.guess()
    Event.objects.filter(kind="guess").update(points=99)
    game.do(ada, "resign")
    jobs.work(quick=True)
    assert ladder.list("games") == []
    corrections.settle(order=order, match=Match.objects.get(), top=(game.seats.index(bo),))
    jobs.work(quick=True)
    assert ladder.ratings() == {"bo": 1516, "ada": 1484}
