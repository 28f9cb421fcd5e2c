"""Each joins its caller's transaction. Who may sanction whom, and the audit log, belong to `moderation`."""

from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from accounts import names, online
from accounts.models import User
from accounts.sanctions import selectors
from accounts.sanctions.models import FOR_EVER, Sanction
from accounts.services import locked_player
from wordgame.core.refusals import Code, Refusal, invalid


@transaction.atomic
def impose(*, player: User, kind: str, reason: str, until: datetime | None, new_name: str = "") -> Sanction:
    player = locked_player(player.pk)
    sanction = Sanction(player=player, kind=kind, reason=reason, ends_at=until or FOR_EVER)
    if kind == Sanction.Kind.RENAME:
        if player.is_guest:
            raise Refusal(Code.NO_EFFECT, "A guest's name is not of their choosing.")
        sanction.old_name = player.name
        _rename(player, new_name or names.neutral_name())
    sanction.save()
    _note_suspension(player)
    if kind == Sanction.Kind.SUSPENSION:
        online.disconnect([player.pk])
    return sanction


@transaction.atomic
def lift(*, sanction: Sanction) -> Sanction:
    player = locked_player(sanction.player_id)
    current = selectors.in_force().filter(pk=sanction.pk).first()
    if current is None:
        raise Refusal(Code.NO_EFFECT, "That sanction is no longer in force.")
    current.ends_at, current.lifted = timezone.now(), True
    current.save()
    if current.old_name:
        _rename(player, current.old_name)
    _note_suspension(player)
    return current


def _rename(player: User, name: str) -> None:
    if name.upper() == player.name.upper() or selectors.withholding(name).exists():
        raise invalid("new_name", f"The name {name} is not free.")
    player.username = name
    try:
        with transaction.atomic():
            player.save(update_fields=["username"])
    except IntegrityError as error:
        raise invalid("new_name", f"The name {name} is not free.") from error


def _note_suspension(player: User) -> None:
    suspensions = selectors.in_force().filter(player=player, kind=Sanction.Kind.SUSPENSION)
    player.suspended_until = suspensions.aggregate(until=Max("ends_at"))["until"]
    player.save(update_fields=["suspended_until"])
