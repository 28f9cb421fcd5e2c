from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Annotated, TypedDict

from accounts.models import User
from accounts.social.payloads import PlayerPayload, player_payload
from matches.play.models import Match, Seat
from matches.play.selectors import with_seats
from matches.profiles import selectors
from matches.ratings.models import Rating, RatingEntry
from matches.ratings.selectors import ratings_of
from matches.rules.pools import POOLS
from matches.solver.characters import seat_name


class RatingPayload(TypedDict):
    pool: str
    name: str
    rating: int
    peak: int
    games: int
    provisional: bool


class HeadToHeadPayload(TypedDict):
    wins: int
    draws: int
    losses: int


class ProfilePayload(PlayerPayload):
    joined_on: date
    ratings: list[RatingPayload]
    head_to_head: Annotated[HeadToHeadPayload | None, "From your side; null on your own profile."]


class PointPayload(TypedDict):
    number: Annotated[int, "Counts ledger rows; 0 is the starting rating."]
    at: datetime
    rating: int


class SitterPayload(TypedDict):
    name: str
    bot: int | None
    profile: Annotated[bool, "This name has a public profile."]
    points: int | None
    rating: int | None
    rating_change: int | None


class PlayedPayload(TypedDict):
    """A match in brief, from one player's side. It holds no word."""

    id: str
    pool: str | None
    mode: str
    clock: str
    length: int
    hard: bool
    created_at: datetime
    outcome: Annotated[str | None, "`win`, `draw`, `loss` or `void`; null while the match goes on."]
    reason: str | None
    player: SitterPayload
    opponents: list[SitterPayload]


def profile_payload(player: User, *, viewer: User | None) -> ProfilePayload:
    ratings = sorted(ratings_of(player).values(), key=lambda rating: (-rating.games, rating.pool))
    score = selectors.head_to_head(viewer, player) if viewer and viewer != player else None
    return {
        **player_payload(player, viewer=viewer),
        "joined_on": player.joined_at.date(),
        "ratings": [_rating(rating) for rating in ratings if rating.games],  # none, if all were voided
        "head_to_head": {"wins": score.wins, "draws": score.draws, "losses": score.losses} if score else None,
    }


def point_payloads(entries: Mapping[int, RatingEntry]) -> list[PointPayload]:
    """Begins with number 0: the rating before the first game."""
    points = [PointPayload(number=number, at=row.created_at, rating=row.after) for number, row in entries.items()]
    return [PointPayload(number=0, at=entries[1].created_at, rating=entries[1].before), *points] if entries else []


def played_payloads(seats: Sequence[Seat]) -> list[PlayedPayload]:
    matches = with_seats().in_bulk({seat.match_id for seat in seats})
    return [_played(matches[seat.match_id], seat.number) for seat in seats]


def _rating(rating: Rating) -> RatingPayload:
    return {
        "pool": rating.pool,
        "name": POOLS[rating.pool].name,
        "rating": rating.rating,
        "peak": rating.peak,
        "games": rating.games,
        "provisional": rating.provisional,
    }


def _played(match: Match, number: int) -> PlayedPayload:
    seats = {seat.number: seat for seat in match.seats.all()}
    own = seats.pop(number)
    return {
        "id": match.public_id,
        "pool": match.pool or None,
        "mode": match.mode,
        "clock": match.clock,
        "length": match.length,
        "hard": match.hard,
        "created_at": match.created_at,
        "outcome": "void" if match.voided else None if own.outcome == Seat.Outcome.OPEN else own.outcome,
        "reason": match.reason or None,
        "player": _sitter(own),
        "opponents": [_sitter(seat) for seat in seats.values()],
    }


def _sitter(seat: Seat) -> SitterPayload:
    user = seat.user
    return {
        "name": user.name if user else seat_name(seat.bot or 1),
        "bot": seat.bot,
        "profile": bool(user and user.public and user.is_active and not user.is_guest),
        "points": None if seat.outcome == Seat.Outcome.OPEN else seat.points,
        "rating": seat.rating,
        "rating_change": seat.rating_change,
    }
