from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from wordgame.operations import backups
from wordgame.operations.commands import OperatorsCommand


class Command(OperatorsCommand):
    help = "Writes the whole database and the secret key to one new file. Servers can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.back_up(file)
        self.stdout.write(f"Wrote {file}. It holds answers, sessions and the secret key: keep it private.")
