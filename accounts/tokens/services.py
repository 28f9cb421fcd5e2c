from collections.abc import Collection

from accounts import online
from accounts.models import Session, User
from accounts.services import require_account
from accounts.sessions import token_id
from wordgame.core.refusals import Code, Refusal


def revoke(*, player: User, wanted: str) -> None:
    # A guest's one token is their only way back.
    require_account(player, to="sign out")
    tokens = [token for token in player.sessions.values_list("pk", flat=True) if token_id(token) == wanted]
    if not tokens:
        raise Refusal(Code.NOT_FOUND, "You have no such token. It may have ended already.")
    _end(tokens)


def revoke_others(*, player: User, keep: str | None) -> None:
    _end(list(player.sessions.exclude(pk=keep).values_list("pk", flat=True)))


def _end(tokens: Collection[str]) -> None:
    Session.objects.filter(pk__in=tokens).delete()
    online.disconnect(map(token_id, tokens))
