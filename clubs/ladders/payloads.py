from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from clubs.ladders import times
from clubs.ladders.models import Ladder, Player
from clubs.systems import DRAW, WIN, System, outcomes


class SystemPayload(TypedDict):
    id: str
    name: str
    summary: str
    default_start: int
    max_seats: int
    provisional_games: int


class LadderPayload(TypedDict):
    id: str
    club: str
    name: str
    system: str
    start_rating: int | None
    games: int
    large_tables: int


class NamePayload(TypedDict):
    id: str
    name: str


class SeatPayload(TypedDict):
    player: NamePayload
    score: float
    outcome: str


class EntryPayload(TypedDict):
    """A game as it was entered, without ratings."""

    date: str
    time: str | None
    seats: list[SeatPayload]


def system_payload(system: System) -> SystemPayload:
    return {
        "id": system.id,
        "name": system.name,
        "summary": system.summary,
        "default_start": system.default_start,
        "max_seats": system.max_seats,
        "provisional_games": system.provisional_games,
    }


def ladder_payload(ladder: Ladder) -> LadderPayload:
    return {
        "id": ladder.public_id,
        "club": ladder.club.public_id,
        "name": ladder.name,
        "system": ladder.system,
        "start_rating": ladder.start_rating,
        "games": ladder.game_count,
        "large_tables": ladder.table_count,
    }


def name_payload(player: Player) -> NamePayload:
    return {"id": player.public_id, "name": player.name}


def seat_payloads(seated: Sequence[int], scores: Sequence[float], players: Mapping[int, Player]) -> list[SeatPayload]:
    return [
        {
            "player": name_payload(players[pk]),
            "score": score,
            "outcome": {WIN: "win", DRAW: "draw"}.get(outcome, "loss"),
        }
        for pk, score, outcome in zip(seated, scores, outcomes(scores), strict=True)
    ]


def entry_payload(entry: Mapping[str, Any], players: Mapping[int, Player]) -> EntryPayload:
    return {
        "date": times.day_text(entry["played"]),
        "time": times.time_text(entry["played"]),
        "seats": seat_payloads(entry["players"], entry["scores"], players),
    }
