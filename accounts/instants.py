"""Instants for payloads that are stored or sent on a socket, where the API's own encoder doesn't reach."""

from datetime import datetime
from typing import NewType

Instant = NewType("Instant", str)


def instant(moment: datetime) -> Instant:
    return Instant(moment.isoformat().replace("+00:00", "Z"))
