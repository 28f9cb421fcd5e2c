"""A backup is one SQLite file, whichever database it came from, with the secret key in a table of its own.

So restoring one with DATABASE_URL set is also how a site moves to PostgreSQL.
"""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection

from accounts.models import User
from wordgame import folders
from wordgame.core import clock
from wordgame.operations import copying


def back_up(path: Path) -> None:
    """The file appears whole or not at all, and only its owner may read it."""
    if path.exists():
        raise CommandError(f"{path} exists. Choose a new name: a backup never replaces a file.")
    if not os.access(path.parent, os.W_OK):
        raise CommandError(f"{path.parent} is not a folder that this user may write in.")
    if User._meta.db_table not in connection.introspection.table_names():
        raise CommandError("This database is empty. Set WORDGAME_DATA_DIR or DATABASE_URL as the server has them.")
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        _write_tables(Path(draft.name))
        with closing(sqlite3.connect(draft.name)) as file, file:
            file.execute("CREATE TABLE IF NOT EXISTS backup (secret_key TEXT)")
            file.execute("DELETE FROM backup")
            file.execute("INSERT INTO backup VALUES (?)", [settings.SECRET_KEY])
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def _write_tables(path: Path) -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])
        return
    if copying.is_behind(DEFAULT_DB_ALIAS) or copying.is_ahead(DEFAULT_DB_ALIAS):
        raise CommandError("This database belongs to another version of wordgame. Back it up with that version.")
    with copying.sqlite_file(path) as file:
        copying.migrate(file)
        copying.copy_tables(source=DEFAULT_DB_ALIAS, target=file)


def restore(path: Path) -> str:
    """Fills an unused database, and returns the secret key that its sessions and links were signed with."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        # An older backup has to be migrated, and the backup itself must stay as it is.
        working_copy = Path(shutil.copyfile(path, Path(scratch, "backup")))
        key = _checked_key(working_copy, name=path)
        with copying.sqlite_file(working_copy) as file:
            if copying.is_ahead(file):
                raise CommandError(f"{path} was made by a newer version of wordgame. Upgrade first.")
            _prepare_unused_database()
            copying.migrate(file)
            # First, since a restore that stops here can be run again, and one that stopped later could not.
            folders.keep_secret_key(settings.DATA_DIR, key)
            copying.copy_tables(source=file, target=DEFAULT_DB_ALIAS)
    return key


def _checked_key(path: Path, *, name: Path) -> str:
    try:
        with closing(sqlite3.connect(path)) as file:
            if file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
            return str(file.execute("SELECT secret_key FROM backup").fetchone()[0])
    except sqlite3.DatabaseError as error:
        raise CommandError(f"{name} is damaged, or was not made by `wordgame backup`.") from error


def _prepare_unused_database() -> None:
    if User._meta.db_table in connection.introspection.table_names():
        if User.objects.exists():
            raise CommandError("This database has players. Restore into a new data folder or an empty database.")
        if clock.any_server_is_up():
            raise CommandError("A server is running on this database. Stop it first.")
    copying.migrate(DEFAULT_DB_ALIAS)
