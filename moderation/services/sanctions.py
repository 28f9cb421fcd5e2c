from contextlib import suppress
from datetime import datetime
from functools import partial

from django.db import transaction

from accounts.models import User
from accounts.notices.services import Draft, notify
from accounts.sanctions import services as sanctions
from accounts.sanctions.models import Sanction
from accounts.sanctions.payloads import sanction_payload
from matches.pairing import services as pairing
from matches.play import selectors as matches
from matches.play import services as play
from matches.play.decisions import Intent
from matches.rules.match import Kind, Status
from moderation.models import Action
from moderation.services import audit, cases
from moderation.services.audit import Order
from wordgame.core import clock
from wordgame.core.refusals import Refusal


@transaction.atomic
def impose(*, order: Order, player: User, kind: str, until: datetime | None, new_name: str = "") -> Sanction:
    audit.begin(order)
    audit.check_not_staff(player)
    sanction = sanctions.impose(player=player, kind=kind, reason=order.reason, until=until, new_name=new_name)
    if kind in (Sanction.Kind.BAR, Sanction.Kind.SUSPENSION):
        pairing.cancel_all(player=player)
        transaction.on_commit(partial(_withdraw_invitations, player, ranked_only=kind == Sanction.Kind.BAR))
    renamed = f"You are now {sanction.player.name}. " if sanction.old_name else ""
    _tell(sanction, renamed + sanction.sentence)
    audit.record(order, Action.Kind.SANCTION, f"{sanction} {sanction.term}", player=player)
    cases.uphold(order)
    return sanction


@transaction.atomic
def lift(*, order: Order, sanction: Sanction) -> Sanction:
    audit.begin(order)
    audit.check_not_staff(sanction.player)
    lifted = sanctions.lift(sanction=sanction)
    what = f"{str(lifted).lower()} of {lifted.created_at:%Y-%m-%d}"
    _tell(lifted, f"A moderator has taken back your {what}.")
    audit.record(order, Action.Kind.LIFT, f"Lifted the {what}", player=lifted.player)
    return lifted


def _tell(sanction: Sanction, text: str) -> None:
    details, topic = {"sanction": sanction_payload(sanction)}, f"sanction:{sanction.public_id}"
    notify([Draft(sanction.player_id, "sanction", text, "/standing", details, topic, mail=True)])


def _withdraw_invitations(player: User, *, ranked_only: bool) -> None:
    """Matches that have begun run on: an opponent wins on time or by a claim, and a moderator can void the result."""
    seats = matches.seats_of(player, status=Status.WAITING)
    if ranked_only:
        seats = seats.exclude(match__pool="")
    for match_id in list(seats.values_list("match__public_id", flat=True)):
        with suppress(Refusal):  # it has begun or ended meanwhile
            play.act(match_id=match_id, player=player, intent=Intent(Kind.ABORT), now=clock.now())
