from typing import Annotated, TypedDict

from matches.friends import selectors
from matches.play.tables import Table


class ScorePayload(TypedDict):
    games: int
    draws: int
    wins: Annotated[list[int], "In the order of the match's `seats`."]


class PhrasePayload(TypedDict):
    id: str
    text: str


def score_payload(table: Table) -> ScorePayload:
    """`wins` follows the match's `seats`."""
    wins, draws = selectors.running_score(table)
    seated = [index for index, seat in enumerate(table.state.seats) if seat.taken]
    return {"games": wins.total() + draws, "draws": draws, "wins": [wins[index] for index in seated]}
