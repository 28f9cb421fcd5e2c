import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matches.rules.clocks import HOUR, MINUTE
from matches.rules.pairing import Seeker, barred_until, pair, reach
from matches.rules.pools import POOLS


def paired(*tickets, now=0, blocked=()):
    """Tickets are (player, rating, since[, pool])."""
    seekers = [
        Seeker(rating, since, index, player, pool[0] if pool else "og-3m")
        for index, (player, rating, since, *pool) in enumerate(tickets)
    ]
    return [(a.player, b.player) for a, b in pair(seekers, now, blocked)]


def test_there_are_42_pools_of_which_24_are_live():
    assert (len(POOLS), sum(pool.clock.live for pool in POOLS.values())) == (42, 24)
    assert {"og-3m", "go-1d-hard", "og-untimed", "daily-og", "daily-go"} <= POOLS.keys()
    assert {(pool.options.length, pool.options.difficulty) for pool in POOLS.values()} == {(5, "expert")}
    assert POOLS["go-3m"].options.puzzles == 5


@pytest.mark.parametrize(("waited", "points"), [(0, 100), (4999, 100), (5000, 150), (59_999, 650), (60_000, math.inf)])
def test_the_range_widens_every_five_seconds(waited, points):
    assert reach(waited) == points


def test_the_range_of_the_longest_waiting_ticket_decides():
    tickets = [(1, 1200, 0), (2, 1350, 4000)]
    assert (paired(*tickets, now=4999), paired(*tickets, now=5000)) == ([], [(1, 2)])


def test_the_longest_waiting_takes_the_nearest_and_among_equals_the_older():
    assert paired((1, 1200, 0), (2, 1290, 1), (3, 1150, 3), (4, 1150, 2), (5, 1250, 4), now=10) == [(1, 4), (2, 5)]


@pytest.mark.parametrize("block", [(1, 2), (2, 1)])
def test_a_block_either_way_keeps_two_apart(block):
    assert paired((1, 1200, 0), (2, 1200, 1), (3, 1260, 2), now=10, blocked={block}) == [(1, 3)]


def test_a_live_pairing_withdraws_live_tickets_only():
    tickets = [(1, 1200, 0), (2, 1200, 1), (1, 1200, 2, "og-1m"), (3, 1200, 3, "og-1m")]
    assert paired(*tickets, (1, 1200, 4, "og-1d"), (4, 1200, 5, "og-1d"), now=10) == [(1, 2), (1, 4)]


@given(
    st.dictionaries(
        st.tuples(st.integers(1, 12), st.sampled_from(["og-1m", "og-3m", "og-1d"])),
        st.tuples(st.integers(1000, 1400), st.integers(0, 20_000)),
    )
)
def test_pairing_is_that_of_the_plain_reading_of_the_rule(tickets):
    seekers = [Seeker(*value, index, *key) for index, (key, value) in enumerate(tickets.items())]
    queue, expected = sorted(seekers, key=lambda each: (each.since, each.ticket)), []
    for seeker in list(queue):
        others = [each for each in queue if each.pool == seeker.pool and each != seeker]
        nearest = min(others, key=lambda each: abs(each.rating - seeker.rating), default=None)
        if seeker in queue and nearest and abs(nearest.rating - seeker.rating) <= reach(20_000 - seeker.since):
            expected.append((seeker, nearest))
            pools = ["og-1d"] if seeker.pool == "og-1d" else ["og-1m", "og-3m"]
            queue = [
                each for each in queue if each.player not in (seeker.player, nearest.player) or each.pool not in pools
            ]
    assert pair(seekers, 20_000) == expected


def test_three_aborts_in_an_hour_bar_the_queue_for_ten_minutes():
    assert barred_until([0, 1]) is None
    assert barred_until([0, 1, HOUR]) is None
    assert barred_until([0, 1, HOUR - 1]) == HOUR - 1 + 10 * MINUTE
