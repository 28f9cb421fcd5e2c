from contextlib import suppress
from functools import reduce
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from matches.rules import moves
from matches.rules.clocks import CLOCKS
from matches.rules.match import Command, Kind, begin
from wordgame.core.refusals import Refusal

WORDS = ["".join(letters) for letters in product("abc", repeat=3)]
KINDS = [Kind.GUESS] * 60 + [Kind.DRAW] * 2 + [Kind.RESIGN, Kind.ABORT, Kind.CLAIM]


@st.composite
def games(draw):
    """Every state of one match played to its end, with refused commands thrown in."""
    random = draw(st.randoms(use_true_random=True))
    size, clock = random.randint(2, 4), random.choice(list(CLOCKS.values()))
    answers = random.sample(WORDS, random.choice([1, 5, 7, 10]))
    states = [begin(answers=answers, hard=random.random() < 0.3, clock=clock, size=size, taken=range(size), at=0)]
    now = 0
    while (state := states[-1]).is_open:
        now += random.randint(-50, (clock.budget_ms or 60_000) // 25)  # servers' clocks can disagree a little
        kind = random.choice(KINDS)
        seat = state.turn if random.random() < 0.8 else random.randrange(size)
        command = moves.due(state, now) or Command(kind, seat, now, random.choice(WORDS) if kind is Kind.GUESS else "")
        with suppress(Refusal):
            states.append(moves.apply(state, command))
    return states


@settings(max_examples=150)
@given(games())
def test_a_replayed_log_gives_the_same_state(states):
    assert reduce(moves.apply, states[-1].log, states[0]) == states[-1]
    assert [state.version for state in states] == list(range(len(states)))


@given(games())
def test_points_are_the_sum_of_the_rows(states):
    rows = [row for puzzle in states[-1].puzzles for row in puzzle.rows]
    for index, seat in enumerate(states[-1].seats):
        assert seat.points == sum(row.points for row in rows if row.seat == index)
    assert states[-1].move == sum(not row.carried for row in rows)


@given(games())
def test_a_clock_never_gains(states):
    clock = states[0].setup.clock
    for before, after in pairwise(states):
        for was, now in zip(before.seats, after.seats, strict=True):
            if clock.budget_ms:
                assert 0 <= now.clock_ms <= (was.clock_ms if clock.live else clock.budget_ms)


@given(games())
def test_the_seat_on_move_can_move_and_only_a_seat_that_stayed_can_win(states):
    for state in states[:-1]:
        assert state.seats[state.turn].attempts_left > 0
        assert state.turn in state.playing
        assert state.shown_answer(len(state.puzzles) - 1) is None
    if result := states[-1].result:
        assert set(result.top) <= set(states[-1].playing)
