"""Putting results, ratings and coins right. Each adds ledger rows and returns them."""

from collections import Counter
from datetime import datetime

from django.db import transaction

from accounts.models import User
from accounts.notices.services import Draft, notify
from accounts.sanctions.selectors import keeping_from_ranked
from economy import services as economy
from economy.models import Entry
from matches.play import rulings
from matches.play import selectors as matches
from matches.play.models import Match
from matches.play.tables import Table
from matches.ratings import corrections
from matches.ratings.models import RatingEntry
from matches.rules.match import Status
from matches.rules.pools import POOLS
from moderation.models import Action
from moderation.services import audit, cases
from moderation.services.audit import Order
from wordgame.core.refusals import Code, Refusal, invalid


@transaction.atomic
def void(*, order: Order, match: Match) -> list[RatingEntry]:
    table = _correctable(order, match)
    if match.status not in (Status.FINISHED, Status.DISPUTED):
        raise Refusal(Code.NOT_ALLOWED_NOW, "Only a finished or disputed match can be voided.")
    rulings.void(table)
    entries = corrections.correct(corrections.voiding(match.pk))
    _tell_players(table, f"A moderator has voided one of your matches. Reason: {order.reason}", entries)
    audit.record(order, Action.Kind.VOID, "Voided a match", match=match)
    cases.uphold(order)
    return entries


@transaction.atomic
def settle(*, order: Order, match: Match, top: tuple[int, ...]) -> list[RatingEntry]:
    """`top` is the winner's seat, or the seats that draw."""
    table = _correctable(order, match)
    if match.status != Status.DISPUTED:
        raise Refusal(Code.NO_EFFECT, "That match is not disputed.")
    if not all(seat.taken for seat in table.state.seats):
        raise Refusal(Code.NOT_ALLOWED_NOW, "That match never began, so it can only be voided.")
    rulings.decide_dispute(table, top)
    entries = list(match.rating_entries.order_by("user_id"))
    _tell_players(table, f"A moderator has settled your disputed match. Reason: {order.reason}", entries)
    outcome = f"a win for seat {top[0] + 1}" if len(top) == 1 else "a draw"
    audit.record(order, Action.Kind.SETTLE, f"Settled a dispute as {outcome}", match=match)
    cases.uphold(order)
    return entries


@transaction.atomic
def refund(*, order: Order, cheat: User, since: datetime | None) -> list[RatingEntry]:
    audit.begin(order)
    if not keeping_from_ranked().filter(player=cheat).exists():
        raise Refusal(Code.NOT_ALLOWED_NOW, f"Suspend {cheat.name}, or bar them from ranked play, before refunding.")
    games = cheat.rating_entries.filter(kind=RatingEntry.Kind.GAME)
    entries = corrections.correct(corrections.refunding(games.filter(created_at__gte=since) if since else games))
    if not entries:
        raise Refusal(Code.NO_EFFECT, f"Nobody is owed points from matches with {cheat.name} in that period.")
    owed: Counter[tuple[int, str]] = Counter()
    for entry in entries:
        owed[entry.user_id, entry.pool] += entry.change
    notify(_refund_notice(user_id, pool, points) for (user_id, pool), points in owed.items())
    summary = f"Refunded {owed.total()} points lost in {len(entries)} {'match' if len(entries) == 1 else 'matches'}"
    audit.record(order, Action.Kind.REFUND, summary, player=cheat)
    cases.uphold(order)
    return entries


@transaction.atomic
def adjust_coins(*, order: Order, player: User, coins: int) -> Entry:
    audit.begin(order)
    audit.check_not_staff(player)
    if not coins:
        raise invalid("coins", "Give a number of coins other than 0.")
    action = audit.record(order, Action.Kind.COINS, f"{coins:+,} coins", player=player)
    cause = f"moderation:{action.pk}"
    try:
        economy.post(player_id=player.pk, cause=cause, label="Adjusted by a moderator", coins=coins)
    except Refusal as refusal:
        if refusal.code is Code.INSUFFICIENT_COINS:
            raise invalid("coins", f"{player.name} has fewer than {-coins:,} coins.") from refusal
        raise
    notify([Draft(player.pk, "coins", f"A moderator has changed your coins by {coins:+,}. Reason: {order.reason}")])
    return Entry.objects.get(cause=cause)


def _correctable(order: Order, match: Match) -> Table:
    audit.begin(order)
    match.refresh_from_db()
    (table,) = matches.tables([match.pk])
    if table.voided:
        raise Refusal(Code.NO_EFFECT, "That match has been voided already.")
    if order.moderator.pk in table.user_ids and not order.moderator.is_superuser:
        raise Refusal(Code.FORBIDDEN, "You played in this match, so another moderator must judge it.")
    return table


def _tell_players(table: Table, text: str, entries: list[RatingEntry]) -> None:
    moved = {entry.user_id: f"Rating {entry.change:+}. " for entry in entries if entry.change}
    url, details = f"/m/{table.id}", {"match": table.id}
    notify(Draft(user_id, "ruling", moved.get(user_id, "") + text, url, details) for user_id in table.user_ids)


def _refund_notice(user_id: int, pool: str, points: int) -> Draft:
    text = f"You lost {points} points in {POOLS[pool].name} to a player who broke the rules. You have them back."
    return Draft(user_id, "refund", text, f"/leaderboards/{pool}", {"pool": pool, "points": points})
