from typing import Annotated

from matches.play.payloads import MatchPayload, match_payload
from matches.play.tables import Table


class GamePayload(MatchPayload):
    your_turn: bool
    due_in_ms: Annotated[int | None, "Until the seat on move runs out of time, or the match lapses."]


def game_payload(table: Table, *, user_id: int, now: int) -> GamePayload:
    state = table.state
    return {
        **match_payload(table, user_id=user_id, now=now),
        "your_turn": state.turn is not None and state.turn == table.seat_of(user_id),
        "due_in_ms": None if state.deadline is None else max(0, state.deadline - now),
    }
