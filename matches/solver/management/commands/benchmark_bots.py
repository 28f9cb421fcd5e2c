from argparse import ArgumentParser
from itertools import pairwise
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from matches.rules.options import LENGTHS, Difficulty, Mode, choose_options
from matches.solver.benchmarks import duel
from matches.solver.characters import CHARACTERS

ANY_WORD_THAT_FITS = 3


class Command(BaseCommand):
    help = "Plays each bot level against the one below, and the top level against any word that fits."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=2000, help="for each pairing and mode (default: %(default)s)")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--length", type=int, choices=LENGTHS, default=5, metavar="2-20")
        parser.add_argument("--hard", action="store_true", help="play Hard Mode")

    def handle(self, *args: Any, games: int, seed: int, length: int, hard: bool, **options: Any) -> None:
        if games < 4:
            raise CommandError("--games must be at least 4: an error bar needs two pairs of games.")
        pairings = [(higher, lower) for lower, higher in pairwise(CHARACTERS)]
        self.stdout.write("| Levels | OG score | OG Elo | GO score | GO Elo |\n|---|--:|--:|--:|--:|")
        for level, opponent in [*pairings, (max(CHARACTERS), ANY_WORD_THAT_FITS)]:
            line = f"| {level} against {opponent} |"
            for mode in Mode:
                chosen = choose_options(mode, length=length, difficulty=Difficulty.EXPERT, hard=hard)
                tally = duel(level, opponent, chosen, games=games, seed=seed)
                line += f" {tally.score:.1%} ± {100 * tally.margin:.1f} | {tally.elo:+.0f} ± {tally.elo_margin:.0f} |"
            self.stdout.write(line)
