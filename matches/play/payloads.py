"""A match as clients see it. Seats and spectators get the same, and an answer only through `shown_answer`."""

from typing import Annotated, Literal, TypedDict

from matches.play import presence
from matches.play.tables import Table, guessed_row
from matches.rules.match import Match, Reason, Status
from matches.rules.options import Difficulty, Mode
from matches.rules.pools import POOLS
from matches.rules.puzzles import Row


class RowPayload(TypedDict):
    word: str
    marks: Annotated[str, "One a letter: `G` right place, `Y` wrong place, `-` absent."]
    carried: Annotated[bool, "An earlier puzzle's answer, put on this board by GO."]
    seat: int | None
    points: int


class PuzzlePayload(TypedDict):
    attempts: Annotated[int, "For each seat."]
    answer: Annotated[str | None, "Null until the puzzle has ended."]
    rows: list[RowPayload]


class SeatPayload(TypedDict):
    name: str
    guest: bool
    bot: Annotated[int | None, "A bot's level. Its guesses come on the socket, or with the next GET."]
    rating: Annotated[int | None, "Before the match; null when unranked."]
    rating_change: int | None
    points: int
    attempts_left: int
    clock_ms: Annotated[int | None, "What is left as this is sent; null when untimed."]
    present: Annotated[bool, "Has the match's socket open."]
    left: bool


class ResultPayload(TypedDict):
    winner: Annotated[int | None, "A seat; null for a draw."]
    reason: Reason
    top: Annotated[list[int], "The winner, or the seats that drew."]


class RematchPayload(TypedDict):
    id: str
    by: Annotated[int | None, "The seat that asked. Abort the rematch to decline."]
    begun: bool


class SharedMatchPayload(TypedDict):
    id: str
    pool: Annotated[str | None, "Null when unranked."]
    mode: Mode
    clock: str
    length: int
    difficulty: Difficulty
    hard: bool
    size: Annotated[int, "How many seats there are to take."]
    puzzle_count: int
    lobby: bool
    status: Status
    version: Annotated[int, "Rises by one with every stored change."]
    move: Annotated[int, "How many guesses it holds. Send this with the next."]
    turn: Annotated[int | None, "The seat on move."]
    draw_offer: Annotated[int | None, "The seat whose offer stands."]
    grace_ms: Annotated[int, "How long until the seat on move begins to be charged."]
    abort_in_ms: Annotated[int | None, "Until the first guess: how long before the match aborts itself."]
    claim_in_ms: Annotated[int | None, "How long, at least, until the others may claim against the seat on move."]
    seats: Annotated[list[SeatPayload], "The taken ones, in playing order once the match has begun."]
    awaited: Annotated[list[str], "The players for whom a seat is kept."]
    puzzles: Annotated[list[PuzzlePayload], "Those reached, the current one last."]
    result: ResultPayload | None
    voided: Annotated[bool, "A moderator has undone its effect on ratings."]
    previous: Annotated[str | None, "The match of which this is a rematch."]


class ViewerPayload(TypedDict):
    you: Annotated[int | None, "Your index in `seats`; null for a spectator."]
    invited: Annotated[bool, "A seat is kept for you: join, or abort to decline."]
    rematch: RematchPayload | None


class MatchPayload(SharedMatchPayload, ViewerPayload):
    pass


class SnapshotFrame(TypedDict):
    """First, and then on any change but an ordinary guess. Apply it unless its version is lower than yours."""

    type: Literal["snapshot"]
    match: MatchPayload


class GuessCommand(TypedDict):
    """As the route. A repeat is answered with a snapshot."""

    type: Literal["guess"]
    word: str
    move: int


class SyncCommand(TypedDict):
    """Asks for a snapshot. Send it on seeing a gap in the versions."""

    type: Literal["sync"]


class GuessFrame(TypedDict):
    """Every guess, to every viewer, once it is stored. `move` counts it. Any snapshot that it causes follows."""

    type: Literal["guess"]
    version: int
    move: int
    turn: int | None
    row: RowPayload
    clocks_ms: list[int | None]
    claim_in_ms: int | None


class PresenceFrame(TypedDict):
    """A seat's first socket has opened, or its last has closed. It takes no version."""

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
