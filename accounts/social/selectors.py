from collections.abc import Collection

from django.db.models import Q, QuerySet

from accounts.models import User
from accounts.social.models import Block
from wordgame.core.refusals import Code, Refusal


def registered() -> QuerySet[User]:
    return User.objects.filter(is_guest=False, is_active=True)


def player_named(name: str) -> User:
    """In any case. A private player is found too: whoever knows a name may challenge or block it."""
    player = registered().filter(username__iexact=name).first() if name.isprintable() else None
    if player is None:
        raise Refusal(Code.NOT_FOUND, "There is no player of that name.")
    return player


def blocked_pairs(user_ids: Collection[int]) -> set[tuple[int, int]]:
    """Every (blocker, blocked) among these players."""
    among = set(user_ids)
    # With both columns in the query, SQLite would probe the index once for every pair of players.
    return {pair for pair in Block.objects.filter(owner__in=among).values_list("owner", "target") if pair[1] in among}


def blocked_either_way(user_id: int) -> QuerySet[User]:
    """Those whom this player blocks and those who block them, to be used inside another query."""
    made, received = Block.objects.filter(owner=user_id), Block.objects.filter(target=user_id)
    return User.objects.filter(Q(pk__in=made.values("target")) | Q(pk__in=received.values("owner")))


def either_blocks(a_id: int, b_id: int) -> bool:
    return Block.objects.filter(owner__in=(a_id, b_id), target__in=(a_id, b_id)).exists()
