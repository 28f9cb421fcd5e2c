"""Who has `/ws/v1/me` open on this server, and telling players things through it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from django.db import transaction

from wordgame.core import broadcast

TELL = "tell"
DISCONNECT = "disconnect"

# By user id. Written on the event loop only.
sockets: dict[int, set[Any]] = {}


def is_here(user_id: int) -> bool:
    return user_id in sockets


def tell(frames: Iterable[tuple[int, Mapping[str, Any]]]) -> None:
    """Sends each (user id, frame) to that player's sockets on every server, once the transaction commits."""
    if addressed := list(frames):
        transaction.on_commit(partial(broadcast.everywhere, TELL, addressed))


def disconnect(whose: Iterable[int | str]) -> None:
    """Closes every socket of these user ids or token ids, on every server, once the transaction commits."""
    if ids := list(whose):
        transaction.on_commit(partial(broadcast.everywhere, DISCONNECT, ids))
