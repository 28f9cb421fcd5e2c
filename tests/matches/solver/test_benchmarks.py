import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def output_of(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def test_the_solo_solver_averages_under_3_6_guesses_and_never_fails():
    average, failed = re.search(r"([\d.]+) guesses on average, (\d+) failed", output_of("benchmark_solo")).groups()
    assert float(average) < 3.6
    assert failed == "0"


def test_the_bots_benchmark_depends_only_on_its_seed():
    first, again, other = (output_of("benchmark_bots", "--games=6", f"--seed={seed}") for seed in (1, 1, 2))
    assert first == again != other
    assert re.findall(r"(\d) against (\d)", first) == [("2", "1"), ("3", "2"), ("4", "3"), ("5", "4"), ("5", "3")]


def test_too_few_games_for_an_error_bar_are_refused():
    with pytest.raises(CommandError, match="at least 4"):
        output_of("benchmark_bots", "--games=2")
