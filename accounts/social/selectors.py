from collections.abc import Collection
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Upper

from accounts.models import User
from accounts.social.models import Block, Follow
from wordgame.core.database import select_among
from wordgame.core.refusals import Code, Refusal

SEARCH_RESULTS = 20


class Ties(NamedTuple):
    """Whom one player follows and blocks, by user id."""

    following: set[int]
    blocked: set[int]


def registered() -> QuerySet[User]:
    return User.objects.filter(is_guest=False, is_active=True)


def player_named(name: str) -> User:
    """In any case. A private player is found too: whoever knows a name may challenge or block it."""
    player = registered().filter(username__iexact=name).first() if name.isprintable() else None
    if player is None:
        raise Refusal(Code.NOT_FOUND, "There is no player of that name.")
    return player


def may_see(viewer: User | None, player: User) -> bool:
    return player.public or viewer == player


def visible_player(name: str, *, viewer: User | None) -> User:
    player = player_named(name)
    if not may_see(viewer, player):
        raise Refusal(Code.NOT_FOUND, "That player’s profile is private.")
    return player


def search(text: str) -> list[User]:
    """Public players whose name begins with the text, in alphabetical order."""
    # The range is for the index of names, which LIKE can't use. Greek sorts after every character of a name.
    near = registered().alias(upper=Upper("username")).filter(upper__range=(text.upper(), f"{text.upper()}Ω"))
    found = near.filter(public=True, username__istartswith=text)
    return list(found.order_by("upper").only("username", "public")[:SEARCH_RESULTS])


def followed_by(player: User) -> QuerySet[Follow]:
    return Follow.objects.filter(owner=player, target__is_active=True).select_related("target")


def blocked_by(player: User) -> QuerySet[Block]:
    return Block.objects.filter(owner=player, target__is_active=True).select_related("target")


def ties(viewer: User | None, players: Collection[User]) -> Ties:
    if viewer is None or viewer.is_guest:
        return Ties(set(), set())
    rows = (viewer.follows, viewer.blocks)
    return Ties(*(set(each.filter(target__in=players).values_list("target", flat=True)) for each in rows))


def blocked_pairs(user_ids: Collection[int]) -> set[tuple[int, int]]:
    """Every (blocker, blocked) among these players."""
    among = set(user_ids)
    # With both columns in the query, SQLite would probe the index once for every pair of players.
    blocks = select_among("SELECT owner_id, target_id FROM social_block WHERE owner_id IN {}", among)
    return {(owner, target) for owner, target in blocks if target in among}


def blocked_either_way(user_id: int) -> QuerySet[User]:
    """Those whom this player blocks and those who block them, to be used inside another query."""
    made, received = Block.objects.filter(owner=user_id), Block.objects.filter(target=user_id)
    # A union, because PostgreSQL would answer an OR by reading every player.
    return User.objects.filter(pk__in=made.values("target").union(received.values("owner"), all=True))
