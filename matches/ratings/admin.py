from django.contrib import admin

from matches.ratings.models import Rating, RatingEntry
from matches.rules.pools import POOLS
from wordgame.core.admin import ReadOnlyAdmin, among


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = ("user", "pool", "rating", "peak", "games", "played_at")
    list_filter = (among("pool", POOLS),)
    search_fields = ("=user__username",)


@admin.register(RatingEntry)
class RatingEntryAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "user", "pool", "kind", "match", "before", "change", "after")
    list_filter = ("kind", among("pool", POOLS))
    search_fields = ("=user__username", "=match__public_id")
