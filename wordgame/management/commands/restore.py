from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from wordgame.operations import backups
from wordgame.operations.commands import OperatorsCommand


class Command(OperatorsCommand):
    help = "Fills an unused database, SQLite or PostgreSQL, from a file made by `backup`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        key = backups.restore(file)
        key_file = settings.DATA_DIR / "secret_key"
        self.stdout.write(f"Restored {file}. Its secret key is in {key_file}.")
        if settings.GIVEN_SECRET_KEY not in ("", key):
            self.stderr.write(f"WORDGAME_SECRET_KEY is another key. Set it to {key_file}'s, or everyone is signed out.")
