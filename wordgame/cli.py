"""The `wordgame` command."""

import os
import sys

from django.core.management import execute_from_command_line, load_command_class


def main() -> None:
    if sys.argv[1:2] == ["rate"]:
        # It needs no settings, and loading them would make a data folder.
        load_command_class("clubs", "rate").run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgame.settings")
    execute_from_command_line(sys.argv)
