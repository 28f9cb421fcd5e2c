from collections.abc import Callable, Collection
from functools import cache
from zoneinfo import available_timezones

from django.contrib.sessions.backends.base import SessionBase
from django.db import IntegrityError, transaction

from accounts import names
from accounts.models import User
from accounts.sessions import GUEST_KEY, SessionStore
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal, invalid

_PRESENT = f"SELECT {database.columns_of(User, 'u')} FROM accounts_user u WHERE id IN {{}} AND is_active ORDER BY id"
_CLOSED = "SELECT id FROM accounts_user WHERE id IN {} AND NOT is_active"

# Called inside the transaction with the player, still in their old zone, and the new zone.
before_zone_change: list[Callable[[User, str], None]] = []


def create_guest(*, session: SessionBase) -> User:
    """A new guest, signed in on `session`, which is emptied first and saved under a new key."""
    with transaction.atomic():
        guest = _unique_guest()
        session.flush()
        session[GUEST_KEY] = guest.pk
        session.create()
    return guest


def _unique_guest() -> User:
    while True:
        guest = User(username=names.guest_name(), is_guest=True)
        guest.set_unusable_password()
        try:
            with transaction.atomic():
                guest.save()
        except IntegrityError:
            continue  # the short name was in use
        return guest


def require_account(player: User, *, to: str) -> None:
    if player.is_guest:
        raise Refusal(Code.ACCOUNT_REQUIRED, f"Sign up to {to}. You keep everything you have played as a guest.")


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def checked_zone(zone: str) -> str:
    if zone not in time_zones():
        raise invalid("time_zone", "That is not an IANA time zone, such as Europe/Paris.")
    return zone


def locked_player(player_id: int) -> User:
    """Read afresh and held for the transaction, which puts their starts, sanctions and changes of zone in one order."""
    return User.objects.select_for_update(no_key=True).get(pk=player_id)


def acting_player(player_id: int, *, along_with: Collection[int] = ()) -> User:
    """`locked_player`, for a request that stores something of these players': an account may be deleted under it."""
    ids = [player_id, *along_with]
    rows = database.select_for_update(_PRESENT.format(database.placeholders(len(ids))), ids)
    players = {player.pk: player for player in (database.as_model(User, row) for row in rows)}
    if player_id not in players:
        raise account_closed()
    if not players.keys() >= set(along_with):
        raise Refusal(Code.NOT_ALLOWED_NOW, "A player of this match no longer has an account.")
    return players[player_id]


def closed_among(user_ids: Collection[int]) -> set[int]:
    return {pk for (pk,) in database.select_among(_CLOSED, user_ids)}


def account_closed() -> Refusal:
    return Refusal(Code.NOT_AUTHENTICATED, "This account has been closed.")


@transaction.atomic
def update_profile(*, player: User, time_zone: str | None = None, public: bool | None = None) -> User:
    player = acting_player(player.pk)
    if time_zone is not None and time_zone != player.time_zone:
        checked_zone(time_zone)
        for listener in before_zone_change:
            listener(player, time_zone)
        player.time_zone = time_zone
    if public is not None:
        player.public = public
    player.save(update_fields=["time_zone", "public"])
    return player


def clear_expired_sessions() -> None:
    SessionStore.clear_expired()
