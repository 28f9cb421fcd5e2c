from importlib import import_module

from django.apps import AppConfig


class PairingConfig(AppConfig):
    name = "matches.pairing"

    def ready(self) -> None:
        import_module("matches.pairing.services")  # it listens to matches
