"""The match's state machine: one function takes a match and a command to the next match, or refuses."""

from collections.abc import Container

from matches.rules.clocks import CLAIM_WHEN_GONE_MS, CLAIM_WHEN_IDLE_MS, NEW_PUZZLE_GRACE_MS, Pace
from matches.rules.marks import mark
from matches.rules.match import Command, Kind, Match, Reason, Result, Seat, Status
from matches.rules.puzzles import Row, check_guess, open_puzzle
from matches.rules.scoring import score
from wordgame.core.refusals import Code, Refusal


def apply(match: Match, command: Command, accepted: Container[str] | None = None) -> Match:
    """Without `accepted`, as in a replay, any word of the right length counts as a word."""
    if not match.is_open:
        raise Refusal(Code.GAME_OVER, "This match is over.")
    if command.kind in (Kind.TIMEOUT, Kind.LAPSE):
        after = _expire(match, command)
    elif command.kind is Kind.NO_SHOW:
        after = _no_show(match, command)
    elif command.kind is Kind.DISPUTE:
        after = disputed(match)
    elif due(match, command.at):
        raise Refusal(Code.GAME_OVER, "Time ran out.")
    else:
        after = _by_a_seat(match, command, accepted)
    return after._replace(version=match.version + 1, log=(*match.log, command))


def due(match: Match, now: int) -> Command | None:
    """The command that time itself has made, dated at the deadline however late it is noticed."""
    deadline = match.deadline
    if deadline is None or now < deadline:
        return None
    return Command(Kind.TIMEOUT if match.move else Kind.LAPSE, match.turn, deadline)


def claimable_at(match: Match, *, last_seen: int) -> int | None:
    """When the others may claim against the seat on move, if it stays away. None where only the clock decides."""
    if match.turn is None or match.move == 0:
        return None
    if match.setup.clock.pace is Pace.UNTIMED:
        return match.since + CLAIM_WHEN_IDLE_MS
    return last_seen + CLAIM_WHEN_GONE_MS if match.setup.clock.live else None


def disputed(match: Match) -> Match:
    return _aborted(match)._replace(status=Status.DISPUTED, result=None)


def is_repeat(match: Match, seat: int, kind: Kind, *, word: str = "", move: int | None = None) -> bool:
    """Whether this seat has already given this very command, so that giving it again must do nothing."""
    if kind is Kind.JOIN:
        return match.seats[seat].taken
    if kind is Kind.GUESS:
        if move is None or move >= match.move:
            return False
        made = [command for command in match.log if command.kind is Kind.GUESS][move]
        return (made.seat, made.word) == (seat, word)
    if kind is Kind.DRAW and match.is_open:
        return match.draw_offer == seat
    if kind is Kind.CLAIM and match.log:
        last = match.log[-1]
        if last.kind is Kind.NO_SHOW:  # what a claim against a ranked seat that never came turns into
            return last.seat != seat
        if match.is_open:
            return (last.kind, last.seat) == (kind, seat)
    return any((command.kind, command.seat) == (kind, seat) for command in match.log)


def _by_a_seat(match: Match, command: Command, accepted: Container[str] | None) -> Match:
    seat = command.seat
    if seat is None or not 0 <= seat < len(match.seats):
        raise Refusal(Code.FORBIDDEN, "You have no seat in this match.")
    if command.kind is Kind.JOIN:
        return _join(match, seat, command.at)
    if match.seats[seat].left:
        raise Refusal(Code.GAME_OVER, "You have left this match.")
    if command.kind is Kind.GUESS:
        return _guess(match, seat, command, accepted)
    if command.kind is Kind.ABORT:
        if match.move:
            raise Refusal(Code.NOT_ALLOWED_NOW, "A match can't be aborted after its first guess.")
        return _aborted(match)
    if not match.move:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Nobody has guessed yet: abort the match instead.")
    if command.kind is Kind.RESIGN:
        return _leave(match, seat, Reason.RESIGNATION, command.at)
    if command.kind is Kind.DRAW:
        return _draw(match, seat, command.at)
    return _claim(match, seat, command.at)


def _join(match: Match, seat: int, at: int) -> Match:
    if match.seats[seat].taken:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Every seat is taken.")
    seats = _with(match.seats, seat, match.seats[seat]._replace(taken=True))
    if all(each.taken for each in seats):
        return match._replace(seats=seats, status=Status.ACTIVE, turn=0, since=at)
    return match._replace(seats=seats)


def _guess(match: Match, seat: int, command: Command, accepted: Container[str] | None) -> Match:
    if match.status is Status.WAITING:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The match starts when every seat is taken.")
    if seat != match.turn:
        raise Refusal(Code.NOT_YOUR_TURN, "It's not your turn.")
    puzzle, setup, before = match.puzzles[-1], match.setup, match.seats[seat]
    check_guess(puzzle, command.word, hard=setup.hard, accepted=accepted)

    marks = mark(puzzle.answer, command.word)
    attempts_left = before.attempts_left - 1
    points = score(marks, attempts_left=attempts_left, hard=setup.hard)
    clock_ms = match.clock_left(seat, command.at) if setup.clock.live else setup.clock.budget_ms
    guessed = match._replace(
        seats=_with(match.seats, seat, Seat(True, attempts_left, clock_ms, before.points + points)),
        puzzles=(*match.puzzles[:-1], puzzle.with_row(Row(command.word, marks, False, seat, points))),
        draw_offer=seat if match.draw_offer == seat else None,
        move=match.move + 1,
    )
    return _pass_turn(guessed, seat, command.at)


def _draw(match: Match, seat: int, at: int) -> Match:
    playing = match.playing
    if len(playing) != 2:
        raise Refusal(Code.NOT_ALLOWED_NOW, "A draw can be agreed only when two seats remain.")
    if match.draw_offer in (None, seat):
        return match._replace(draw_offer=seat)
    return _finished(_clock_stopped(match, at), Result(Reason.AGREEMENT, tuple(playing)))


def _claim(match: Match, seat: int, at: int) -> Match:
    # Only the server knows who is connected, so it checks a live seat's absence before it logs a claim.
    earliest = claimable_at(match, last_seen=at - CLAIM_WHEN_GONE_MS)
    if match.turn is None or match.turn == seat:
        raise Refusal(Code.NOT_ALLOWED_NOW, "It's your turn: there is nothing to claim.")
    if earliest is None:
        raise Refusal(Code.NOT_ALLOWED_NOW, "In a correspondence match the clock decides.")
    if at < earliest:
        raise Refusal(Code.NOT_ALLOWED_NOW, "You can claim once your opponent has not moved for 14 days.")
    return _leave(match, match.turn, Reason.ABANDONMENT, at)


def _expire(match: Match, command: Command) -> Match:
    if command != due(match, command.at):
        raise Refusal(Code.NOT_ALLOWED_NOW, "Time has not run out.")
    if command.kind is Kind.LAPSE or match.turn is None:
        return _aborted(match)
    return _leave(match, match.turn, Reason.TIMEOUT, command.at)


def _no_show(match: Match, command: Command) -> Match:
    if command.seat != match.turn or any(earlier.seat == command.seat for earlier in match.log):
        raise Refusal(Code.NOT_ALLOWED_NOW, "That seat has taken part in the match.")
    return _aborted(match)


def _leave(match: Match, seat: int, reason: Reason, at: int) -> Match:
    gone = match.seats[seat]._replace(left=reason, clock_ms=match.clock_left(seat, at))
    after = match._replace(seats=_with(match.seats, seat, gone), draw_offer=None)
    if len(after.playing) == 1:
        stopped = after if seat == match.turn else _clock_stopped(after, at)
        return _finished(stopped, Result(reason, tuple(after.playing)))
    return _pass_turn(after, seat, at) if seat == match.turn else after


def _pass_turn(match: Match, mover: int, at: int) -> Match:
    size = len(match.seats)
    order = [index % size for index in range(mover + 1, mover + 1 + size) if not match.seats[index % size].left]
    # Servers' clocks differ a little, and a turn must not begin before the last one did.
    since = max(at, match.since)
    if not match.puzzles[-1].solved:
        for seat in order:
            if match.seats[seat].attempts_left:
                return match._replace(turn=seat, since=since, grace_ms=0)
    if len(match.puzzles) == len(match.setup.answers):
        best = max(match.seats[seat].points for seat in order)
        top = tuple(seat for seat in sorted(order) if match.seats[seat].points == best)
        return _finished(match, Result(Reason.POINTS, top))
    puzzle = open_puzzle(match.setup.answers, len(match.puzzles))
    return match._replace(
        puzzles=(*match.puzzles, puzzle),
        seats=tuple(seat._replace(attempts_left=0 if seat.left else puzzle.attempts) for seat in match.seats),
        turn=order[0],
        since=since,
        grace_ms=NEW_PUZZLE_GRACE_MS,
    )


def _clock_stopped(match: Match, at: int) -> Match:
    seats = tuple(seat._replace(clock_ms=match.clock_left(index, at)) for index, seat in enumerate(match.seats))
    return match._replace(seats=seats)


def _finished(match: Match, result: Result) -> Match:
    return match._replace(status=Status.FINISHED, result=result, turn=None, draw_offer=None, grace_ms=0)


def _aborted(match: Match) -> Match:
    return match._replace(status=Status.ABORTED, turn=None, draw_offer=None, grace_ms=0)


def _with(seats: tuple[Seat, ...], index: int, seat: Seat) -> tuple[Seat, ...]:
    return (*seats[:index], seat, *seats[index + 1 :])
