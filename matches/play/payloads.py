"""A match as clients see it. Seats and spectators get the same, and an answer only through `shown_answer`."""

from typing import Literal, TypedDict

from matches.play import presence
from matches.play.tables import Table, guessed_row
from matches.rules.match import Match, Reason, Status
from matches.rules.options import Difficulty, Mode
from matches.rules.pools import POOLS
from matches.rules.puzzles import Row


class RowPayload(TypedDict):
    word: str
    marks: str
    carried: bool
    seat: int | None
    points: int


class PuzzlePayload(TypedDict):
    attempts: int
    answer: str | None
    rows: list[RowPayload]


class SeatPayload(TypedDict):
    name: str
    guest: bool
    bot: int | None
    rating: int | None
    rating_change: int | None
    points: int
    attempts_left: int
    clock_ms: int | None
    present: bool
    left: bool


class ResultPayload(TypedDict):
    winner: int | None
    reason: Reason
    top: list[int]


class RematchPayload(TypedDict):
    id: str
    by: int | None
    begun: bool


class SharedMatchPayload(TypedDict):
    id: str
    pool: str | None
    mode: Mode
    clock: str
    length: int
    difficulty: Difficulty
    hard: bool
    size: int
    puzzle_count: int
    lobby: bool
    status: Status
    version: int
    move: int
    turn: int | None
    draw_offer: int | None
    grace_ms: int
    abort_in_ms: int | None
    claim_in_ms: int | None
    seats: list[SeatPayload]
    awaited: list[str]
    puzzles: list[PuzzlePayload]
    result: ResultPayload | None
    voided: bool
    previous: str | None


class ViewerPayload(TypedDict):
    you: int | None
    invited: bool
    rematch: RematchPayload | None


class MatchPayload(SharedMatchPayload, ViewerPayload):
    pass


class GuessFrame(TypedDict):
    type: Literal["guess"]
    version: int
    move: int
    turn: int | None
    row: RowPayload
    clocks_ms: list[int | None]
    claim_in_ms: int | None


class PresenceFrame(TypedDict):
    type: Literal["presence"]
    seat: int
    present: bool
    claim_in_ms: int | None


def match_payload(table: Table, *, user_id: int | None, now: int) -> MatchPayload:
    return {**shared_payload(table, now), **viewer_payload(table, user_id)}


def viewer_payload(table: Table, user_id: int | None) -> ViewerPayload:
    you = listed_seat(table, user_id)
    return {
        "you": you,
        "invited": you is None and table.seat_of(user_id) is not None,
        "rematch": _rematch(table, user_id),
    }


def listed_seat(table: Table, user_id: int | None) -> int | None:
    """A player's index in `seats`, which until the match starts lists only the taken ones."""
    seat, seats = table.seat_of(user_id), table.state.seats
    return sum(each.taken for each in seats[:seat]) if seat is not None and seats[seat].taken else None


def shared_payload(table: Table, now: int) -> SharedMatchPayload:
    state, options, result = table.state, table.options, table.state.result
    return {
        "id": table.id,
        "pool": table.pool,
        "mode": options.mode,
        "clock": state.setup.clock.id,
        "length": options.length,
        "difficulty": options.difficulty,
        "hard": options.hard,
        "size": len(state.seats),
        "puzzle_count": options.puzzles,
        "lobby": table.lobby,
        "status": state.status,
        "version": state.version,
        "move": state.move,
        "turn": state.turn,
        "draw_offer": state.draw_offer,
        "grace_ms": state.grace_left(now),
        "abort_in_ms": state.abort_in(now),
        "claim_in_ms": presence.claim_in(table, now),
        "seats": [_seat(table, index, now) for index, seat in enumerate(state.seats) if seat.taken],
        "awaited": [
            each.name for each, seat in zip(table.players, state.seats, strict=True) if each and not seat.taken
        ],
        "puzzles": [
            {"attempts": puzzle.attempts, "answer": state.shown_answer(index), "rows": list(map(_row, puzzle.rows))}
            for index, puzzle in enumerate(state.puzzles)
        ],
        "result": {"winner": result.winner, "reason": result.reason, "top": list(result.top)} if result else None,
        "voided": table.voided,
        "previous": table.previous_id,
    }


def guess_frame(before: Match, table: Table, now: int) -> GuessFrame:
    state = table.state
    return {
        "type": "guess",
        "version": state.version,
        "move": state.move,
        "turn": state.turn,
        "row": _row(guessed_row(before, state)),
        "clocks_ms": [state.clock_left(seat, now) for seat in range(len(state.seats))],
        "claim_in_ms": presence.claim_in(table, now),
    }


def presence_frame(table: Table, user_id: int, now: int) -> PresenceFrame | None:
    """None for someone who has not taken a seat."""
    seat, listed = table.seat_of(user_id), listed_seat(table, user_id)
    if seat is None or listed is None:
        return None
    present = presence.is_present(table, seat)
    return {"type": "presence", "seat": listed, "present": present, "claim_in_ms": presence.claim_in(table, now)}


def _rematch(table: Table, user_id: int | None) -> RematchPayload | None:
    if not (rematch := table.rematch):
        return None
    # Anyone can find a lobby match or a ranked Daily, but its rematch is private, and the id is all that guards that.
    turns_private = table.lobby or (table.pool and POOLS[table.pool].daily)
    if turns_private and table.seat_of(user_id) is None:
        return None
    return {"id": rematch.id, "by": table.seat_of(rematch.asked_by), "begun": rematch.begun}


def _row(row: Row) -> RowPayload:
    word, marks, carried, seat, points = row
    return {"word": word, "marks": marks, "carried": carried, "seat": seat, "points": points}


def _seat(table: Table, index: int, now: int) -> SeatPayload:
    player, seat = table.player(index), table.state.seats[index]
    return {
        "name": player.name,
        "guest": player.guest,
        "bot": player.bot,
        "rating": player.rating,
        "rating_change": player.rating_change,
        "points": seat.points,
        "attempts_left": seat.attempts_left,
        "clock_ms": table.state.clock_left(index, now),
        "present": presence.is_present(table, index),
        "left": seat.left is not None,
    }
