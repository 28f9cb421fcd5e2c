from threading import BoundedSemaphore

from django.contrib.auth.hashers import Argon2PasswordHasher

_places = BoundedSemaphore(2)


class QueuedHasher(Argon2PasswordHasher):
    """Each hash takes 100 MB and eight threads, and anyone may ask for one: a crowd of them would starve the server."""

    def encode(self, password: str, salt: str) -> str:
        with _places:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _places:
            return super().verify(password, encoded)
