from importlib import import_module

from django.apps import AppConfig


class WordgameConfig(AppConfig):
    name = "wordgame"

    def ready(self) -> None:
        import_module("wordgame.operations.checks")  # they register themselves
