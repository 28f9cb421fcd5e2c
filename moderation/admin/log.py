from django.contrib import admin
from django.contrib.admin.models import LogEntry

from moderation.models import Action
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Action)
class ActionAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "moderator", "summary", "player", "match", "reason")
    list_filter = ("kind", "created_at")
    search_fields = ("moderator__username", "player__username", "=match__public_id")
    search_help_text = "The whole name of a moderator or a player, or a match's id."
    fields = (*list_display, "report", "flag")


@admin.register(LogEntry)
class EditAdmin(ReadOnlyAdmin):
    """What superusers have changed by hand, such as a player's groups."""

    list_display = ("action_time", "user", "action_flag", "content_type", "object_repr", "get_change_message")
    list_filter = ("action_flag", "action_time")
    search_fields = ("user__username", "object_repr")
