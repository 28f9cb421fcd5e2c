"""What every moderator's action shares: who takes it and why, whom it may touch, and its row in the log."""

from typing import NamedTuple

from accounts.models import User
from matches.play.models import Match
from moderation.models import Action, Flag, Report
from wordgame.core import database
from wordgame.core.ids import new_id
from wordgame.core.refusals import Code, Refusal

LOCK = "moderation"


class Order(NamedTuple):
    moderator: User
    reason: str = ""
    case: Report | Flag | None = None  # what it answers
    key: str = ""  # the same for a form that is sent twice


def begin(order: Order) -> None:
    """Call it first in the transaction. Actions are rare, so one lock puts them all in a line."""
    database.lock(LOCK)
    if order.key and Action.objects.filter(cause=order.key).exists():
        raise Refusal(Code.NO_EFFECT, "That has been done already.")


def check_not_staff(player: User) -> None:
    if player.is_staff or player.is_superuser:
        raise Refusal(Code.FORBIDDEN, f"{player.name} is staff. A superuser must take that away first.")


def record(order: Order, kind: str, summary: str, *, player: User | None = None, match: Match | None = None) -> Action:
    return Action.objects.create(
        cause=order.key or new_id(),
        moderator=order.moderator,
        kind=kind,
        summary=summary,
        reason=order.reason,
        player=player,
        match=match,
        report=order.case if isinstance(order.case, Report) else None,
        flag=order.case if isinstance(order.case, Flag) else None,
    )
