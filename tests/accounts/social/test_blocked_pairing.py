import pytest

from accounts.social.models import Block
from accounts.social.selectors import blocked_either_way, blocked_pairs
from matches.pairing.models import Ticket
from matches.pairing.services import enqueue, tend_queue
from matches.rules.pools import POOLS


def test_blocked_pairs_names_the_blocker_first_and_only_the_players_asked_about(ada, bo, cy, django_assert_num_queries):
    Block.objects.create(owner=ada, target=bo)
    Block.objects.create(owner=ada, target=cy)
    with django_assert_num_queries(1):
        assert blocked_pairs([ada.pk, bo.pk]) == {(ada.pk, bo.pk)}
    assert list(blocked_either_way(bo.pk)) == [ada]
    assert cy not in blocked_either_way(bo.pk)


@pytest.mark.parametrize("blocker_queues_first", [True, False])
def test_the_queue_passes_over_a_blocked_pair_for_the_next_player(ada, bo, cy, passes, blocker_queues_first):
    Block.objects.create(owner=ada, target=bo)
    first, second = (ada, bo) if blocker_queues_first else (bo, ada)
    for player in (first, second):
        enqueue(player=player, pool=POOLS["og-1d"])
    passes(minutes=5)
    tend_queue()
    assert not Ticket.objects.filter(status="paired").exists()

    ticket, _ = enqueue(player=cy, pool=POOLS["og-1d"])
    assert {seat.user for seat in ticket.match.seats.all()} == {first, cy}
