from argparse import ArgumentParser
from statistics import mean
from typing import Any

from django.core.management.base import BaseCommand

from matches.rules.options import LENGTHS, Difficulty
from matches.rules.puzzles import FIRST_ATTEMPTS
from matches.solver.benchmarks import solo_guesses


class Command(BaseCommand):
    help = "Has the Solo solver play every answer of one length."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--length", type=int, choices=LENGTHS, default=5, metavar="2-20")
        parser.add_argument("--hard", action="store_true", help="play Hard Mode")

    def handle(self, *args: Any, length: int, hard: bool, **options: Any) -> None:
        taken = solo_guesses(length=length, difficulty=Difficulty.EXPERT, hard=hard)
        for guesses, answers in sorted(taken.items()):
            self.stdout.write(f"Solved in {guesses}: {answers:,}")
        failed = sum(answers for guesses, answers in taken.items() if guesses > FIRST_ATTEMPTS)
        self.stdout.write(
            f"{taken.total():,} answers, {mean(taken.elements()):.3f} guesses on average, {failed} failed"
        )
