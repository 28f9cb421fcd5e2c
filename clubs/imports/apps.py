from importlib import import_module

from django.apps import AppConfig


class ImportsConfig(AppConfig):
    name = "clubs.imports"

    def ready(self) -> None:
        import_module("clubs.imports.services")  # it adds a kind of revision
