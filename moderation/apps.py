from django.apps import AppConfig
from django.contrib.admin import apps as admin
from django.db.models.signals import post_migrate
from django.utils.module_loading import import_string


class ModerationConfig(AppConfig):
    name = "moderation"
    default = True

    def ready(self) -> None:
        post_migrate.connect(import_string("moderation.services.moderators.keep_group"), sender=self)


class SiteConfig(admin.AdminConfig):
    default = False
    default_site = "moderation.site.Site"
