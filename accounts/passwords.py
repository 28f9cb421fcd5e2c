from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from django.contrib.auth.hashers import Argon2PasswordHasher

from wordgame.core import cores

_places = BoundedSemaphore(2)


@contextmanager
def _a_place() -> Iterator[None]:
    with _places:
        cores.release()
        yield


class QueuedHasher(Argon2PasswordHasher):
    """Each hash takes 100 MB and eight threads, and anyone may ask for one: a crowd of them would starve the server."""

    def encode(self, password: str, salt: str) -> str:
        with _a_place():
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _a_place():
            return super().verify(password, encoded)
