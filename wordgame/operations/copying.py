"""Copies every table from one database to another, of either kind."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from wordgame.core.database import placeholders
from wordgame.operations.snapshots import batches, snapshot

_FILE = "file"


@contextmanager
def sqlite_file(path: Path) -> Iterator[str]:
    """Opens a scratch file as a second database, and gives its alias."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    wanted = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}}
    connections.settings[_FILE] = connections.configure_settings(wanted)[DEFAULT_DB_ALIAS]
    try:
        yield _FILE
    finally:
        connections[_FILE].close()
        del connections[_FILE], connections.settings[_FILE]


def migrate(alias: str) -> None:
    call_command("migrate", database=alias, verbosity=0, interactive=False, skip_checks=True)


def is_behind(alias: str) -> bool:
    executor = MigrationExecutor(connections[alias])
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def is_ahead(alias: str) -> bool:
    loader = MigrationExecutor(connections[alias]).loader
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations))


def stored_models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def copy_tables(*, source: str, target: str) -> None:
    """Replaces all that `target` holds, or nothing. Both must be migrated."""
    models, connection = stored_models(), connections[target]
    # Foreign keys are checked at the end, so the tables may come in any order. SQLite's own deferred checks would
    # search whole tables for each row's children, which takes hours at a million matches.
    with (
        snapshot(source),
        connection.constraint_checks_disabled(),
        transaction.atomic(target),
        connection.cursor() as cursor,
    ):
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            # Plain SQL, because `bulk_create` would stamp each row with a new time of creation.
            fields = model._meta.local_concrete_fields
            columns = ",".join(connection.ops.quote_name(str(field.column)) for field in fields)
            insert = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {placeholders(len(fields))}"
            rows = model._base_manager.using(source).order_by().values_list(*(field.attname for field in fields))
            for batch in batches(rows):
                values = [
                    [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
                    for row in batch
                ]
                cursor.executemany(insert, values)
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
