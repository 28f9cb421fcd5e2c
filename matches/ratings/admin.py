from django.contrib import admin

from matches.ratings.models import Rating, RatingEntry
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = ("user", "pool", "rating", "peak", "games", "played_at")
    list_filter = ("pool",)
    search_fields = ("=user__username",)


@admin.register(RatingEntry)
class RatingEntryAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "user", "pool", "match", "before", "change", "after")
    list_filter = ("pool",)
    search_fields = ("=user__username", "=match__public_id")
