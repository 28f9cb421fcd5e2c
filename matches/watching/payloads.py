from typing import TypedDict

from matches.play.payloads import MatchPayload, match_payload
from matches.play.tables import Table
from matches.rules.match import Match
from matches.watching import selectors


class StepSeatPayload(TypedDict):
    points: int
    attempts_left: int
    clock_ms: int | None
    left: bool


class StepPayload(TypedDict):
    """The board shows the first `rows` rows of puzzle number `puzzle`."""

    move: int
    puzzle: int
    rows: int
    turn: int | None
    seats: list[StepSeatPayload]


class ReplayPayload(TypedDict):
    match: MatchPayload
    steps: list[StepPayload]


def replay_payload(table: Table, *, user_id: int | None, now: int) -> ReplayPayload:
    steps: list[StepPayload] = []
    for state in selectors.positions(table):
        current = len(state.puzzles) - 1
        if steps and state.move > steps[-1]["move"] and _guessed_on(state) < current:
            # The guess that closes a puzzle is shown on its own board before the next one opens.
            steps.append(_step(state, _guessed_on(state)))
        steps.append(_step(state, current))
    return {"match": match_payload(table, user_id=user_id, now=now), "steps": steps}


def _guessed_on(state: Match) -> int:
    """The puzzle that holds the latest guess."""
    return max(index for index, puzzle in enumerate(state.puzzles) if any(not row.carried for row in puzzle.rows))


def _step(state: Match, index: int) -> StepPayload:
    puzzle = state.puzzles[index]
    return {
        "move": state.move,
        "puzzle": index,
        "rows": len(puzzle.rows),
        "turn": state.turn if index == len(state.puzzles) - 1 else None,
        "seats": [
            {
                "points": seat.points,
                "attempts_left": puzzle.attempts - sum(row.seat == number for row in puzzle.rows),
                "clock_ms": seat.clock_ms,
                "left": seat.left is not None,
            }
            for number, seat in enumerate(state.seats)
        ],
    }
