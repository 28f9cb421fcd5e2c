"""The promise that stored data always opens. Once released, a specimen is never made again: add another beside it."""

import shutil
from pathlib import Path

from allauth.account.models import EmailConfirmation

from tests.support.servers import Server
from wordgame.operations.copying import stored_models

SPECIMEN = Path(__file__).with_name("specimen.sqlite3")
NEVER_STORED = {EmailConfirmation}  # allauth signs its keys instead


def test_the_first_versions_database_migrates_passes_the_audit_and_has_every_kind_of_record(tmp_path):
    shutil.copy(SPECIMEN, tmp_path / "wordgame.sqlite3")
    site = Server(tmp_path)
    assert site.run("migrate").returncode == 0
    site.audit()
    for model in set(stored_models()) - NEVER_STORED:
        columns = ",".join(f'{model._meta.db_table}."{field.column}"' for field in model._meta.local_concrete_fields)
        assert site.sql(f"SELECT {columns} FROM {model._meta.db_table} LIMIT 1"), model
