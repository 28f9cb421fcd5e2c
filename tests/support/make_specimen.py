"""`python -m tests.support.make_specimen FILE` writes a new SQLite database with every kind of record in it."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django
from django.core.management import call_command
from django.test.utils import setup_test_environment

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_dir:
        for name in [name for name in os.environ if name.startswith("WORDGAME_") or name.endswith("_URL")]:
            del os.environ[name]
        os.environ.update(DJANGO_SETTINGS_MODULE="wordgame.settings", WORDGAME_DATA_DIR=data_dir)
        django.setup()
        setup_test_environment()
        call_command("migrate", verbosity=0)
        import_module("tests.support.specimen").make_records()
        call_command("backup", Path(sys.argv[1]))
