"""The `wordgame` command."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line, load_command_class


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own
        print(version("wordgame"))
        return
    if sys.argv[1:2] == ["rate"]:
        # It needs no settings, and loading them would make a data folder.
        load_command_class("clubs", "rate").run_from_argv(sys.argv)
        return
    os.umask(0o077)  # the database and the mail hold secrets, and their folder may be one that others can read
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgame.settings")
    execute_from_command_line(sys.argv)
