from django.contrib import admin

from matches.pairing.models import Ticket
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Ticket)
class TicketAdmin(ReadOnlyAdmin):
    list_display = ("public_id", "user", "pool", "status", "match", "day")
    list_filter = ("status", "pool")
    list_select_related = ("user", "match")
    search_fields = ("=user__username",)
