from importlib import import_module

from django.apps import AppConfig


class MatchNoticesConfig(AppConfig):
    name = "matches.notices"
    label = "match_notices"

    def ready(self) -> None:
        import_module("matches.notices.services")  # it listens to matches
