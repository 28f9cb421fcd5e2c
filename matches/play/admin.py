from django.contrib import admin
from django.utils.html import format_html, format_html_join

from matches.play.models import Match, Seat
from wordgame.core.admin import ReadOnly, ReadOnlyAdmin


class SeatInline(ReadOnly, admin.TabularInline):
    model = Seat
    fields = ("number", "user", "bot", "outcome", "points", "rating", "rating_change")


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    list_display = ("public_id", "status", "pool", "mode", "clock", "size", "reason", "created_at")
    list_filter = ("status", "mode", "clock")
    search_fields = ("=public_id", "=seats__user__username")
    # Named one by one, so that `answers` is never among them.
    fields = (
        *("public_id", "status", "fault", "pool", "mode", "length", "difficulty", "hard", "clock"),
        *("created_at", "settled_at", "winner", "reason", "log"),
    )
    inlines = (SeatInline,)

    @admin.display(description="Log")
    def log(self, match: Match) -> str:
        events = match.events.order_by("version").values_list("version", "kind", "seat", "word", "marks", "points")
        rows = format_html_join("", f"<tr>{'<td>{}</td>' * 6}</tr>", events)
        head = format_html_join("", "<th>{}</th>", zip(("Version", "Event", "Seat", "Word", "Marks", "Points")))
        return format_html("<table><tr>{}</tr>{}</table>", head, rows)
