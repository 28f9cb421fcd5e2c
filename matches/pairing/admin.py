from django.contrib import admin

from matches.pairing.models import Ticket
from matches.rules.pools import POOLS
from wordgame.core.admin import ReadOnlyAdmin, among


@admin.register(Ticket)
class TicketAdmin(ReadOnlyAdmin):
    list_display = ("public_id", "user", "pool", "status", "match", "day")
    list_filter = ("status", among("pool", POOLS))
    search_fields = ("=user__username",)
