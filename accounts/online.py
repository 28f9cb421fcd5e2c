"""Who has `/ws/v1/me` open on this server, and telling players things through it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from django.db import transaction

from wordgame.core import broadcast

TELL = "tell"
DISCONNECT = "disconnect"
SESSION_ENDED = "session_ended"

# By user id. Written on the event loop only.
sockets: dict[int, set[Any]] = {}


def is_here(user_id: int) -> bool:
    return user_id in sockets


def tell(frames: Iterable[tuple[int, Mapping[str, Any]]]) -> None:
    """Sends each (user id, frame) to that player's sockets on every server, once the transaction commits."""
    if addressed := list(frames):
        transaction.on_commit(partial(broadcast.everywhere, TELL, addressed))


def disconnect(user_ids: Iterable[int]) -> None:
    """Closes every socket of these players, of any kind and on every server, once the transaction commits."""
    transaction.on_commit(partial(broadcast.everywhere, DISCONNECT, list(user_ids)))


def session_ended(user_id: int) -> None:
    """Closes those of the player's sockets whose cookie or token no longer signs them in."""
    transaction.on_commit(partial(broadcast.everywhere, SESSION_ENDED, user_id))
