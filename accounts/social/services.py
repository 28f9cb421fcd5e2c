"""Each of these may be repeated, and returns the other player."""

from django.db import transaction

from accounts.models import User
from accounts.notices.models import Notice
from accounts.services import require_account
from accounts.social import selectors
from accounts.social.models import Block, Follow
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal

MOST_TIES = 2000  # of each kind, for one player


@transaction.atomic
def follow(*, player: User, name: str) -> User:
    require_account(player, to="follow players")
    other = selectors.visible_player(name, viewer=player)
    _hold_pair(player, other)
    if blocks := selectors.blocked_pairs([player.pk, other.pk]):
        own = (player.pk, other.pk) in blocks
        raise Refusal(Code.FORBIDDEN, f"Unblock {other.name} first." if own else f"You can’t follow {other.name}.")
    _tie(Follow, player, other)
    return other


@transaction.atomic
def block(*, player: User, name: str) -> User:
    """Also ends any following between the two, and clears what the other has sent from the inbox."""
    require_account(player, to="block players")
    other = selectors.player_named(name)
    _hold_pair(player, other)
    _tie(Block, player, other)
    Follow.objects.filter(owner__in=(player, other), target__in=(player, other)).delete()
    Notice.objects.filter(user=player, sender=other).delete()
    return other


def unfollow(*, player: User, name: str) -> User:
    return _untie(Follow, player, name)


def unblock(*, player: User, name: str) -> User:
    return _untie(Block, player, name)


def _hold_pair(player: User, other: User) -> None:
    """So that a follow can't slip in beside a block."""
    database.lock(f"ties:{sorted((player.pk, other.pk))}")


def _tie(kind: type[Follow | Block], player: User, other: User) -> None:
    verb = kind._meta.model_name
    if other == player:
        raise Refusal(Code.INVALID, f"You can’t {verb} yourself.")
    if kind.objects.filter(owner=player).exclude(target=other).count() >= MOST_TIES:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"You can {verb} {MOST_TIES:,} players at most.")
    kind.objects.get_or_create(owner=player, target=other)


def _untie(kind: type[Follow | Block], player: User, name: str) -> User:
    other = selectors.player_named(name)
    kind.objects.filter(owner=player, target=other).delete()
    return other
