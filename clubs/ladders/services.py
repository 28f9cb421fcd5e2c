"""The changes to ladders and players that move no rating. The rest are revisions."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from django.db import transaction

from accounts.models import User
from clubs.files import checked_name, name_key
from clubs.ladders import selectors
from clubs.ladders.models import Ladder, Player, Revision
from clubs.membership.models import Role
from clubs.membership.selectors import Access, member_named
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal, invalid

MAX_LADDERS = 50
MAX_PLAYERS = 10_000
MAX_GAMES = 500_000


@transaction.atomic
def create(*, access: Access, name: str, system: str, start_rating: int | None = None) -> Ladder:
    access.require(Role.ORGANISER)
    database.lock(f"club {access.club.pk}")
    if selectors.ladders_of(access.club).count() >= MAX_LADDERS:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"A club can have {MAX_LADDERS} ladders. Delete one first.")
    return Ladder.objects.create(club=access.club, name=name, system=system, start_rating=start_rating)


def rename(*, access: Access, ladder: Ladder, name: str) -> None:
    access.require(Role.ORGANISER)
    ladder.name = name
    ladder.save(update_fields=["name"])


def delete(*, access: Access, ladder: Ladder) -> None:
    access.require(Role.OWNER)
    Ladder.objects.filter(pk=ladder.pk).update(deleted=True)


def lock_players(ladder: Ladder) -> None:
    database.lock(f"players of {ladder.pk}")


@transaction.atomic
def add_player(*, access: Access, ladder: Ladder, name: str) -> Player:
    access.require(Role.ORGANISER)
    name = checked_name(name)
    lock_players(ladder)
    if known := selectors.player_named(ladder, name):
        raise invalid("name", f"{known.name} is already on this ladder.")
    return _enlist(ladder, name)


@transaction.atomic
def player_of(*, ladder: Ladder, user: User) -> Player:
    """A member's place on the ladder, made when first needed. Only an organiser can give them a name already on it."""
    lock_players(ladder)
    if linked := ladder.players.filter(user=user).first():
        return linked
    names = (user.name if number == 1 else f"{user.name} ({number})" for number in count(1))
    return _enlist(ladder, next(name for name in names if _is_free(ladder, name)), user=user)


def seat(*, access: Access, ladder: Ladder, seats: Sequence[dict[str, Any]]) -> list[Player]:
    """The players that a typed game names. An organiser's new names join the ladder. Needs a transaction."""
    lock_players(ladder)
    players = []
    for each in seats:
        if "member" in each:
            players.append(player_of(ladder=ladder, user=member_named(access.club, each["member"], field="seats").user))
            continue
        name = checked_name(each["name"], field="seats")
        known = selectors.player_named(ladder, name)
        if known is None and not access.has(Role.ORGANISER):
            raise invalid("seats", f"{name} is not on this ladder. An organiser can add them.")
        players.append(known or _enlist(ladder, name))
    if len(set(players)) < len(players):
        raise invalid("seats", "A player can have only one seat in a game.")
    return players


@transaction.atomic
def rename_player(*, access: Access, ladder: Ladder, player: Player, name: str) -> None:
    by = access.require(Role.ORGANISER)
    name = checked_name(name)
    if name == player.name:
        return
    lock_players(ladder)
    if holder := ladder.players.filter(key=name_key(name)).exclude(pk=player.pk).first():
        if holder.listed and holder.merged_into_id != player.pk:
            raise invalid("name", f"{holder.name} is already on this ladder. If they are one person, merge the two.")
        if ladder.revisions.filter(status=Revision.Status.WAITING).exists():
            raise Refusal(Code.NOT_ALLOWED_NOW, "Wait until the ladder has been rated, then try again.")
        # No name's key begins with a space.
        ladder.players.filter(pk=holder.pk).update(key=f" {holder.pk}")
    _note(player, by, Revision.Kind.RENAME, before={"name": player.name}, after={"name": name})
    player.name, player.key = name, name_key(name)
    player.save(update_fields=["name", "key"])


@transaction.atomic
def link(*, access: Access, ladder: Ladder, player: Player, member: str | None) -> None:
    by = access.require(Role.ORGANISER)
    user = None if member is None else member_named(access.club, member, field="member").user
    if user == player.user:
        return
    lock_players(ladder)
    if not selectors.players(ladder).filter(pk=player.pk).exists():
        raise Refusal(Code.NOT_FOUND, "That player has just been merged or removed.")
    if user and (other := ladder.players.filter(user=user).first()):
        raise invalid("member", f"{user.name} is already on this ladder as {other.name}. Merge the two instead.")
    _note(player, by, Revision.Kind.LINK, before={"user": player.user_id}, after={"user": user.pk if user else None})
    player.user = user
    player.save(update_fields=["user"])


def forget_names(*, user_ids: Collection[int]) -> None:
    """Their opponents keep their games and ratings, against a player with no name."""
    linked = list(Player.objects.filter(user__in=user_ids).values_list("pk", flat=True))
    players = list(Player.objects.filter(pk__in=linked) | Player.objects.filter(merged_into__in=linked))
    for player in players:
        player.name, player.user = f"Former member {player.public_id[:6]}", None
        player.key = name_key(player.name)
    Player.objects.bulk_update(players, ["name", "key", "user"])
    Revision.objects.filter(player__in=players, kind__in=(Revision.Kind.RENAME, Revision.Kind.LINK)).delete()


def _is_free(ladder: Ladder, name: str) -> bool:
    try:
        return not ladder.players.filter(key=name_key(checked_name(name))).exists()
    except Refusal:  # an account may be called "bye", which a file would not read as a name
        return False


def _enlist(ladder: Ladder, name: str, *, user: User | None = None) -> Player:
    if selectors.players(ladder).count() >= MAX_PLAYERS:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"A ladder can hold {MAX_PLAYERS:,} players.")
    fields = {"name": name, "listed": True, "user": user}
    return Player.objects.update_or_create(ladder=ladder, key=name_key(name), defaults=fields)[0]


def _note(player: Player, by: User, kind: Revision.Kind, **sides: dict[str, Any]) -> None:
    done = Revision.Status.DONE
    Revision.objects.create(ladder_id=player.ladder_id, player=player, by=by, kind=kind, status=done, **sides)
