"""SQLite, with this process's writers in a queue.

SQLite's own writers sleep and look again, ever more rarely, so on a busy server one can be passed over for seconds:
a player's, or the heartbeat. Only other processes wait that way.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
_turn = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not self._has_turn and sql.lstrip().startswith(_WRITES):
            self._has_turn = _turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"])
            if not self._has_turn:
                raise OperationalError("database is locked")
        try:
            return execute(sql, *rest)
        finally:
            self._pass_on()

    def _pass_on(self, *, closed: bool = False) -> None:
        if self._has_turn and (closed or not self.connection.in_transaction):
            self._has_turn = False
            _turn.release()

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._pass_on()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._pass_on()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._pass_on(closed=True)
