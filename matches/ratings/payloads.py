from typing import Annotated, TypedDict

from matches.ratings.selectors import Standing


class StandingPayload(TypedDict):
    rank: int
    name: str
    rating: int
    games: int
    peak: int
    provisional: bool


class LeaderboardPayload(TypedDict):
    results: list[StandingPayload]
    next: str | None
    you: Annotated[StandingPayload | None, "Your own row, wherever it stands."]


def standing_payload(standing: Standing) -> StandingPayload:
    rank, rating = standing
    return {
        "rank": rank,
        "name": rating.user.name,
        "rating": rating.rating,
        "games": rating.games,
        "peak": rating.peak,
        "provisional": rating.provisional,
    }
