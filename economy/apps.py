from django.apps import AppConfig
from django.utils.module_loading import import_string


class EconomyConfig(AppConfig):
    name = "economy"

    def ready(self) -> None:
        # By name, because models can't be imported while the apps are loading.
        import_string("accounts.services.before_zone_change").append(import_string("economy.services.change_zone"))
