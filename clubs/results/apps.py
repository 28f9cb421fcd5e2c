from importlib import import_module

from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "clubs.results"

    def ready(self) -> None:
        import_module("clubs.results.club_matches")  # it listens to matches
