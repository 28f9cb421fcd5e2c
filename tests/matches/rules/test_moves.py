import pytest

from matches.rules import moves
from matches.rules.clocks import CLOCKS, DAY
from matches.rules.match import Command, Kind, begin
from wordgame.core.refusals import Refusal

MISSES = [f"{a}{b}zzz" for a in "xqj" for b in "xqjkvwbm"]  # share no letter with the answers


def match(*, answers=("those",), clock="3m", size=2, hard=False, taken=None):
    taken = range(size) if taken is None else taken
    return begin(answers=answers, hard=hard, clock=CLOCKS[clock], size=size, taken=taken, at=0)


def do(state, kind, seat, at=0, word=""):
    return moves.apply(state, Command(Kind(kind), seat, at, word))


def play(state, *words, at=0):
    for word in words:
        state = do(state, "guess", state.turn, at, word)
    return state


def refused(state, *command):
    with pytest.raises(Refusal) as caught:
        do(state, *command)
    return caught.value.code


def expire(state, now):
    return moves.apply(state, moves.due(state, now))


def ending(state):
    return state.status, state.result.winner, state.result.reason


class TestTurnsAndPoints:
    @pytest.mark.parametrize(("hard", "points"), [(False, 155), (True, 170)])
    def test_solving_on_ones_own_third_guess(self, hard, points):
        state = play(match(hard=hard), "aaaaa", "bbbbb", "ccccc", "ddddd", "those")
        assert [seat.points for seat in state.seats] == [points, 0]
        assert ending(state) == ("finished", 0, "points")

    def test_a_duel_has_twelve_rows_and_equal_points_draw(self):
        assert play(match(), *MISSES[:11]).is_open
        assert ending(play(match(), *MISSES[:12])) == ("finished", None, "points")

    def test_points_decide_an_unsolved_puzzle(self):
        assert play(match(), MISSES[0], "geese", *MISSES[1:11]).result.winner == 1

    def test_only_the_seat_on_move_may_guess(self):
        assert refused(match(), "guess", 1, 0, "geese") == "not_your_turn"

    def test_the_next_seat_opens_the_next_puzzle_with_the_answer_carried(self):
        state = play(match(answers=("geese", "those")), "geese")
        assert (state.turn, [seat.attempts_left for seat in state.seats]) == (1, [5, 5])
        assert [(row.word, row.marks, row.points) for row in state.puzzles[1].rows] == [("geese", "---GG", 0)]
        assert [state.shown_answer(index) for index in (0, 1)] == ["geese", None]

    def test_a_chain_goes_on_after_an_unsolved_puzzle(self):
        state = play(match(answers=("geese", "those")), *MISSES[:12])
        assert (state.status, len(state.puzzles), state.turn) == ("active", 2, 0)

    def test_an_ending_shows_the_current_answer_and_no_later_one(self):
        state = do(play(match(answers=("geese", "those")), MISSES[0]), "resign", 0)
        assert [state.shown_answer(index) for index in range(len(state.puzzles))] == ["geese"]


class TestLargerTables:
    def test_turns_skip_a_seat_that_has_left(self):
        state = do(play(match(size=3), MISSES[0]), "resign", 1)
        assert (state.status, state.turn) == ("active", 2)
        assert play(state, *MISSES[1:3]).turn == 2
        assert refused(state, "guess", 1, 0, "geese") == "game_over"

    def test_a_leader_who_resigns_loses(self):
        state = do(play(match(size=3), "geese"), "resign", 0)
        assert play(state, *MISSES[:12]).result.top == (1, 2)

    def test_seats_below_a_shared_top_score_lose(self):
        result = play(match(size=3), "tzzzz", "zhzzz", *MISSES[:16]).result
        assert [result.score(seat) for seat in range(3)] == [0.5, 0.5, 0]

    def test_the_last_one_left_wins(self):
        state = play(match(size=4), MISSES[0])
        for seat in (0, 3, 1):
            state = do(state, "resign", seat)
        assert ending(state) == ("finished", 2, "resignation")

    def test_a_seat_leaving_out_of_turn_does_not_touch_the_running_clock(self):
        state = do(play(match(size=3), MISSES[0]), "resign", 2, 5000)
        assert (state.turn, state.clock_left(1, 6000)) == (1, 174_000)

    def test_a_timeout_starts_the_next_clock_from_the_deadline(self):
        state = expire(play(match(size=3), MISSES[0]), 181_000)
        assert (state.turn, state.clock_left(2, 181_000)) == (2, 179_000)

    def test_a_draw_needs_exactly_two_seats(self):
        state = play(match(size=3), MISSES[0])
        assert refused(state, "draw", 0) == "not_allowed_now"
        assert do(do(do(state, "resign", 1), "draw", 0), "draw", 2).result.top == (0, 2)


class TestEndings:
    @pytest.mark.parametrize("kind", ["resign", "draw", "claim"])
    def test_before_the_first_guess_one_can_only_abort(self, kind):
        assert refused(match(), kind, 1) == "not_allowed_now"
        aborted = do(match(), "abort", 1)
        assert (aborted.status, aborted.result) == ("aborted", None)

    def test_after_it_one_cannot(self):
        assert refused(play(match(), "geese"), "abort", 1) == "not_allowed_now"

    def test_resigning_loses_whatever_the_points(self):
        assert ending(do(play(match(), "geese"), "resign", 0)) == ("finished", 1, "resignation")

    def test_an_accepted_offer_draws(self):
        assert ending(do(do(play(match(), "geese"), "draw", 0), "draw", 1)) == ("finished", None, "agreement")

    def test_an_offer_outlasts_ones_own_guess_but_not_the_others(self):
        offered = do(play(match(), "geese"), "draw", 1)
        assert play(offered, MISSES[0]).draw_offer == 1
        assert play(offered, *MISSES[:2]).draw_offer is None

    def test_an_untimed_match_can_be_claimed_after_fourteen_days(self):
        state = play(match(clock="untimed"), "geese")
        assert refused(state, "claim", 0, 14 * DAY - 1) == "not_allowed_now"
        assert refused(state, "claim", 1, 14 * DAY) == "not_allowed_now"
        assert ending(do(state, "claim", 0, 14 * DAY)) == ("finished", 0, "abandonment")

    def test_a_correspondence_match_cannot_be_claimed(self):
        assert refused(play(match(clock="7d"), "geese"), "claim", 0, 6 * DAY) == "not_allowed_now"


class TestClocks:
    def test_the_ten_budgets(self):
        assert {clock.id: clock.budget_ms for clock in CLOCKS.values()} == {
            "untimed": None,
            "1m": 60_000,
            "3m": 180_000,
            "5m": 300_000,
            "10m": 600_000,
            "20m": 1_200_000,
            "45m": 2_700_000,
            "1d": 86_400_000,
            "3d": 259_200_000,
            "7d": 604_800_000,
        }

    def test_clocks_start_with_the_first_guess_and_charge_the_seat_on_move(self):
        state = play(match(), "geese", at=20_000)
        assert [state.clock_left(seat, 23_600) for seat in (0, 1)] == [180_000, 176_400]

    @pytest.mark.parametrize("clock", [clock for clock in CLOCKS.values() if clock.budget_ms], ids=lambda each: each.id)
    def test_time_runs_out_at_the_budget_and_a_late_guess_is_refused(self, clock):
        state = play(match(clock=clock.id), "geese")
        assert moves.due(state, clock.budget_ms - 1) is None
        assert refused(state, "timeout", 1, clock.budget_ms - 1) == "not_allowed_now"
        assert refused(state, "guess", 1, clock.budget_ms, "those") == "game_over"
        assert ending(expire(state, clock.budget_ms)) == ("finished", 0, "timeout")

    def test_a_live_budget_is_for_the_whole_match_and_a_correspondence_one_refills(self):
        def left(clock):
            return play(play(match(clock=clock), "geese"), MISSES[0], at=50_000).seats[1].clock_ms

        assert (left("1m"), left("1d")) == (10_000, DAY)

    def test_an_untimed_match_has_no_deadline_once_begun(self):
        assert play(match(clock="untimed"), "geese").deadline is None

    @pytest.mark.parametrize(("clock", "wait"), [("45m", 30_000), ("7d", 7 * DAY), ("1d", DAY), ("untimed", 3 * DAY)])
    def test_a_match_aborts_itself_after_its_last_seat_was_taken(self, clock, wait):
        state = do(match(clock=clock, taken=[1]), "join", 0, 1000)
        assert moves.due(state, 999 + wait) is None
        assert expire(state, 1000 + wait).status == "aborted"

    def test_an_invitation_lasts_seven_days(self):
        state = do(match(size=3, taken=[1]), "join", 0, DAY)
        assert (state.status, state.deadline) == ("waiting", 7 * DAY)
        assert refused(state, "guess", 0, DAY, "geese") == "not_allowed_now"

    def test_a_new_puzzle_gives_its_opener_two_free_seconds(self):
        state = play(match(answers=("geese", "those")), "geese", at=1000)
        assert [state.clock_left(1, now) for now in (3000, 3500)] == [180_000, 179_500]
        assert (state.grace_left(1500), state.deadline) == (1500, 183_000)
        assert play(state, MISSES[0], at=2000).grace_ms == 0
