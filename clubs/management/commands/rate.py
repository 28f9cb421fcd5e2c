import gc
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from wcwidth import wcswidth

from clubs.files import MAX_BYTES, DateOrder, Role, read
from clubs.files.writer import csv_text, standings_table
from clubs.systems import SYSTEMS, Standing, System, rank
from wordgame.core.refusals import Refusal

_HINTS = {
    "roles": f"Say what each column holds with --columns, from: {', '.join(Role)}.",
    "date_order": f"Add --dates with one of: {', '.join(DateOrder)}.",
}


class Command(BaseCommand):
    help = "Rates the games in a CSV, TSV or xlsx file and prints the standings. Uses no server or database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of games, or - for standard input")
        parser.add_argument("--system", required=True, type=str.lower, choices=list(SYSTEMS))
        parser.add_argument("--format", choices=["table", "csv"], default="table")
        parser.add_argument("--dates", choices=[order.value for order in DateOrder], help="how to read 03/09/26")
        parser.add_argument("--columns", help=f"each column's role in order, with commas, from: {', '.join(Role)}")
        parser.add_argument("--sheet", help="the sheet of an xlsx file to read")

    def handle(self, *args: Any, **options: Any) -> None:
        system, hints = SYSTEMS[options["system"]], []
        # Rows make no cycles, and looking for them would take a third of a large file's time.
        gc.disable()
        try:
            reading = read(
                _contents(options["file"]),
                roles=_roles(options["columns"]) if options["columns"] else None,
                date_order=DateOrder(options["dates"]) if options["dates"] else None,
                sheet=options["sheet"],
            )
            hints = [_HINTS[problem.asks] for problem in reading.problems if problem.asks]
            standings = reading.standings(system)
        except Refusal as refusal:
            raise CommandError("\n".join([refusal.detail, *hints])) from None
        finally:
            gc.enable()
        for note in reading.notes if options["verbosity"] else []:
            self.stderr.write(note, style_func=str)
        as_csv = options["format"] == "csv"
        text = csv_text(standings_table(standings, peaks=False), line_end="\n") if as_csv else _table(system, standings)
        # Redirected output on Windows, and the C locale, can't encode every name.
        if hasattr(self.stdout, "reconfigure"):
            self.stdout.reconfigure(encoding="utf-8")
        self.stdout.write(text)


def _contents(path: str) -> bytes:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Can't read {path}: {error.strerror}.") from None


def _roles(columns: str) -> list[Role]:
    try:
        return [Role(word.strip().lower() or Role.IGNORED) for word in columns.split(",")]
    except ValueError as error:
        raise CommandError(f"{error}. {_HINTS['roles']}") from None


def _table(system: System, standings: dict[str, Standing]) -> str:
    has_floors = any(map(system.floor, standings.values()))
    rows = [["Rank", "Player", "Rating ", "Games", "Wins", "Draws", "Losses", *["Floor"] * has_floors]]
    for place, name, standing in rank(standings):
        rating = f"{standing.rating}{'?' if system.is_provisional(standing) else ' '}"
        counts = [
            standing.games,
            standing.wins,
            standing.draws,
            standing.losses,
            *[system.floor(standing)] * has_floors,
        ]
        rows.append([str(place), name, rating, *map(str, counts)])
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [cell.rjust(width) for cell, width in zip(row, widths, strict=True)]
        cells[1] = row[1] + " " * (widths[1] - wcswidth(row[1]))
        lines.append("  ".join(cells))
    if any(map(system.is_provisional, standings.values())):
        lines += ["", f"? provisional: fewer than {system.provisional_games} games"]
    return "\n".join(lines)
