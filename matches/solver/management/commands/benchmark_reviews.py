from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand

from matches.rules.options import LENGTHS
from matches.solver.benchmarks import review_seconds
from matches.solver.review import warm_up


class Command(BaseCommand):
    help = "Times the reviews of random games, in CPU seconds. Each length's first review finds nothing cached."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=20, help="for each length (default: %(default)s)")
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        rng = Random(seed)
        self.stdout.write("| Letters | Largest match, cold | Median, warm | Slowest, warm |\n|--:|--:|--:|--:|")
        for length in LENGTHS:
            cold = review_seconds(length, rng, largest=True)
            warm_up(length)
            warm = sorted(review_seconds(length, rng) for _ in range(max(1, games)))
            self.stdout.write(f"| {length} | {cold:.3f} | {warm[len(warm) // 2]:.3f} | {warm[-1]:.3f} |")
