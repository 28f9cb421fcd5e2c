"""Staff correct a ladder through the same revisions as its organisers, so every change is rated and on record."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from clubs.files import MAX_RATING
from clubs.imports.models import Upload
from clubs.ladders import selectors, times
from clubs.ladders.inputs import MAX_SCORE
from clubs.ladders.models import SCORE_COLUMNS, Game, Ladder, Player, Revision
from clubs.membership.models import Club, Membership, Role
from clubs.membership.selectors import Access
from clubs.results.models import ClubMatch, Result
from clubs.revisions import services as revisions
from clubs.revisions.payloads import revision_payload
from clubs.standings import payloads
from clubs.systems import SYSTEMS
from wordgame.core.admin import ReadOnly, ReadOnlyAdmin
from wordgame.core.refusals import Refusal


def _table(head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = format_html_join("", f"<tr>{'<td>{}</td>' * len(head)}</tr>", rows)
    return format_html("<table><tr>{}</tr>{}</table>", format_html_join("", "<th>{}</th>", zip(head)), lines)


class Correctable(ReadOnlyAdmin):
    has_change_permission = admin.ModelAdmin.has_change_permission

    @contextmanager
    def as_owner(self, request: HttpRequest, ladder: Ladder) -> Iterator[Access]:
        try:
            yield Access(ladder.club, request.user, Role.OWNER)  # type: ignore[arg-type]
        except Refusal as refusal:
            self.message_user(request, f"The ratings were not changed: {refusal.detail}", messages.ERROR)


class MembershipInline(ReadOnly, admin.TabularInline):
    model = Membership


@admin.register(Club)
class ClubAdmin(Correctable):
    list_display = ("name", "public", "deleted", "created_at")
    list_filter = ("public", "deleted")
    search_fields = ("name", "=public_id")
    readonly_fields = ("time_zone", "created_at")
    inlines = (MembershipInline,)


class LadderForm(forms.ModelForm):
    start_rating = forms.IntegerField(min_value=0, max_value=MAX_RATING, required=False)


@admin.register(Ladder)
class LadderAdmin(Correctable):
    form = LadderForm
    list_display = ("name", "club", "system", "game_count", "deleted")
    search_fields = ("name", "club__name", "=public_id")
    list_filter = ("system", "deleted")
    readonly_fields = ("club", "game_count", "standings", "cross_table")
    fields = ("name", "system", "start_rating", "deleted", *readonly_fields)

    def save_model(self, request: HttpRequest, obj: Ladder, form: Any, change: bool) -> None:
        obj.save(update_fields=["name", "deleted"])
        ladder = Ladder.objects.get(pk=obj.pk)
        with self.as_owner(request, ladder) as access:
            revisions.change_settings(access=access, ladder=ladder, system=obj.system, start_rating=obj.start_rating)

    def standings(self, ladder: Ladder) -> str:
        rows = [
            [
                row["player"]["name"],
                *(f"{each['rating']}{'?' * each['provisional']}" for each in row["systems"].values()),
            ]
            for row in payloads.comparison(ladder)
        ]
        return _table(["Player", *(system.name for system in SYSTEMS.values())], rows)

    def cross_table(self, ladder: Ladder) -> str:
        table = payloads.cross_table(ladder, [])
        rows = [[row["player"]["name"], *("–".join(map(str, cell or ())) for cell in row["against"])] for row in table]
        return _table(["", *(row[0] for row in rows)], rows)


class GameForm(forms.ModelForm):
    moved_to = forms.DateField(required=False, help_text="Leave empty to keep its date.")
    score_1 = forms.FloatField(min_value=-MAX_SCORE, max_value=MAX_SCORE)
    score_2 = forms.FloatField(min_value=-MAX_SCORE, max_value=MAX_SCORE)


@admin.register(Game)
class GameAdmin(Correctable):
    form = GameForm
    list_display = ("number", "ladder", "date", "player_1", "score_1", "player_2", "score_2")
    search_fields = ("=ladder__public_id", "=match")
    list_filter = (("match", admin.EmptyFieldListFilter),)
    readonly_fields = ("ladder", "date", "player_1", "player_2", "player_3", "player_4", "match", "arithmetic")
    fields = (*readonly_fields, *SCORE_COLUMNS, "moved_to")
    actions = ("delete_and_rate_again",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).filter(number__lte=F("ladder__last_number"))

    def date(self, game: Game) -> str:
        return times.day_text(game.played)

    def arithmetic(self, game: Game) -> str:
        return " ".join(payloads.explained_game(game.ladder, selectors.game(game.ladder, game.number))["arithmetic"])

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        seated = selectors.game(obj.ladder, obj.number).players
        players = selectors.resolved(seated)
        seats = [
            {"name": players[pk].name, "score": getattr(obj, column) or 0}
            for pk, column in zip(seated, SCORE_COLUMNS, strict=False)
        ]
        with self.as_owner(request, obj.ladder) as access:
            day = form.cleaned_data["moved_to"]
            revisions.edit_game(access=access, ladder=obj.ladder, number=obj.number, seats=seats, day=day)

    @admin.action(description="Delete, and rate the later games again", permissions=["change"])
    def delete_and_rate_again(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games.select_related("ladder__club"):
            with self.as_owner(request, game.ladder) as access:
                revisions.delete_game(access=access, ladder=game.ladder, number=game.number)


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ("name", "ladder", "user", "merged_into", "start_rating", "start_games")
    list_select_related = ("ladder", "user", "merged_into")
    search_fields = ("name", "user__username")
    list_filter = ("listed",)


@admin.register(Revision)
class RevisionAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "ladder", "kind", "game", "by", "status")
    list_select_related = ("ladder", "by")
    list_filter = ("status", "kind")
    search_fields = ("=ladder__public_id", "by__username")
    fields = (*list_display, "error", "change")

    def change(self, revision: Revision) -> str:
        words = revision_payload(revision)
        return _table(["What", "Before", "After"], [[words["summary"], words["before"] or "", words["after"] or ""]])


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "ladder", "reporter", "status")
    list_filter = ("status",)
    search_fields = ("=ladder__public_id", "reporter__username")


@admin.register(ClubMatch)
class ClubMatchAdmin(ReadOnlyAdmin):
    list_display = ("match", "ladder")
    list_filter = ("match__status",)
    search_fields = ("=ladder__public_id", "=match__public_id")


@admin.register(Upload)
class UploadAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "ladder", "by", "name", "size")
    list_filter = ("created_at",)
    search_fields = ("name", "=ladder__public_id", "by__username")
