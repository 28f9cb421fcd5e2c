from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

import matches.words
from matches.words.recipe.selection import read_blocked, select, write_lists
from matches.words.recipe.sources import MissingSourceError, read_sources


class Command(BaseCommand):
    help = "Rebuilds the word lists from SCOWL, WordNet and three npm packages."

    def add_arguments(self, parser: ArgumentParser) -> None:
        folders = {
            "--scowl": ("/usr/share/dict/scowl", "SCOWL's lists"),
            "--wordnet": ("/usr/share/wordnet", "WordNet's database"),
            "--npm": (".", "the folder that holds node_modules"),
            "--output": (Path(matches.words.__file__).with_name("data"), "where the lists go"),
        }
        for name, (default, what) in folders.items():
            parser.add_argument(name, type=Path, default=default, metavar="DIR", help=f"{what} (default: %(default)s)")

    def handle(self, *args: Any, scowl: Path, wordnet: Path, npm: Path, output: Path, **options: Any) -> None:
        try:
            sources = read_sources(scowl=scowl, wordnet_folder=wordnet, npm=npm)
            lists = select(sources, blocked=read_blocked())
            write_lists(lists, output)
        except (MissingSourceError, OSError) as error:
            raise CommandError(error) from error
        for length, words in lists.items():
            self.stdout.write(f"{length:2} letters: {len(words.accepted):6,} accepted, {len(words.answers):5,} answers")
