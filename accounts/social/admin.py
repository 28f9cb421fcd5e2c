from django.contrib import admin

from accounts.social.models import Block, Follow
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Follow, Block)
class TieAdmin(ReadOnlyAdmin):
    list_display = ("owner", "target", "since")
    list_filter = ("since",)
    search_fields = ("=owner__username", "=target__username")
