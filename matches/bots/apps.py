from importlib import import_module

from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "matches.bots"

    def ready(self) -> None:
        import_module("matches.bots.turns")  # it listens to matches
