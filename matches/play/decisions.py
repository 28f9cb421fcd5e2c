"""What a player's request, or the passing of time, does to a table. No I/O, so it can run on the event loop."""

import secrets
from typing import NamedTuple

from matches.play import presence
from matches.play.tables import Change, Player, Table
from matches.rules import moves
from matches.rules.clocks import CLAIM_RETRY_MS
from matches.rules.match import Command, Kind
from matches.words import lists
from wordgame.core.refusals import Code, Refusal


class Intent(NamedTuple):
    kind: Kind
    word: str = ""
    move: int | None = None


def decide(table: Table, seat: int | None, intent: Intent, now: int) -> Change | None:
    """The change to commit, or None for a repeat of one already made."""
    state = table.state
    if seat is None:
        raise Refusal(Code.FORBIDDEN, "You have no seat in this match.")
    repeat = moves.is_repeat(state, seat, intent.kind, word=intent.word, move=intent.move)
    if repeat and not (intent.kind is Kind.CLAIM and _next_seat_has_gone_too(table, now)):
        return None
    if intent.kind is Kind.GUESS and intent.move != state.move:
        raise Refusal(Code.STALE, "The board has changed since you chose that word.")
    change = _change(table, Command(intent.kind, seat, now, intent.word))
    if intent.kind is not Kind.CLAIM:
        return change
    if presence.claim_in(table, now) != 0:
        raise Refusal(Code.NOT_ALLOWED_NOW, "You can claim once your opponent has been gone for two minutes.")
    return _no_show(table, now) or change


def decide_join(table: Table, player: Player, now: int) -> Change | None:
    """Seats a newcomer at random, which is also what draws the order of play."""
    seat = table.seat_of(player.user_id)
    if seat is not None:
        return decide(table, seat, Intent(Kind.JOIN), now)
    free = [index for index, sitting in enumerate(table.players) if sitting is None]
    if not free and table.state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Every seat is taken.")
    seat = secrets.choice(free or [0])
    before, command, after = _change(table, Command(Kind.JOIN, seat, now))
    return Change(before, command, after._replace(players=(*table.players[:seat], player, *table.players[seat + 1 :])))


def overdue(table: Table, now: int) -> Change | None:
    """What must be committed before anything else can happen to this table."""
    if table.stuck:
        return dispute(table, after=table.state.version, now=now)
    command = moves.due(table.state, now)
    if command is None:
        return None
    return (command.kind is Kind.TIMEOUT and _no_show(table, command.at)) or _change(table, command)


def dispute(table: Table, *, after: int, now: int) -> Change:
    """Ends a match whose record is broken. `after` is the last version in its log."""
    state = moves.disputed(table.state)._replace(version=after + 1)
    return Change(table, Command(Kind.DISPUTE, None, now), table._replace(state=state, stuck=False))


def _next_seat_has_gone_too(table: Table, now: int) -> bool:
    return presence.claim_in(table, now) == 0 and now - table.state.log[-1].at >= CLAIM_RETRY_MS


def _no_show(table: Table, at: int) -> Change | None:
    seat = table.state.turn
    if table.pool is None or seat is None or table.player(seat).opened:
        return None
    try:
        return _change(table, Command(Kind.NO_SHOW, seat, at))
    except Refusal:
        return None


def _change(table: Table, command: Command) -> Change:
    state = moves.apply(table.state, command, lists.accepted(table.options.length))
    return Change(table, command, table._replace(state=state))
