from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from matches.play.models import Match, Seat
from matches.play.selectors import with_seats
from matches.rules.match import OPEN
from matches.rules.pools import POOLS
from moderation import selectors
from moderation.admin.desk import Desk, Outcome, Step
from moderation.services import corrections
from moderation.services.audit import Order
from wordgame.core.admin import ReadOnly, among


class Void(Step):
    title, permission, previewed = "Void the match", "play.change_match", True
    explanation = "It stops counting as a game, and the points that it moved go back. This can't be undone."
    reason_help = "The players read this."

    def perform(self, order: Order, **values: Any) -> Outcome:
        return Outcome("The match counts for nothing.", corrections.void(order=order, match=self.subject))


class Settle(Step):
    title, permission, previewed = "Settle the dispute", "play.change_match", True
    explanation = "Gives the match a result. A ranked one is then rated from the players' present ratings."
    reason_help = "The players read this."

    def __init__(self, data: Any, subject: Match) -> None:
        super().__init__(data, subject)
        wins = {str(seat.number): f"{_name(seat)} wins" for seat in subject.seats.all()}
        self.results = {**wins, "".join(wins): "A draw"}
        choices = list(self.results.items())
        self.fields = {"result": forms.ChoiceField(choices=choices, widget=forms.RadioSelect), **self.fields}

    def perform(self, order: Order, **values: Any) -> Outcome:
        entries = corrections.settle(order=order, match=self.subject, top=tuple(map(int, values["result"])))
        return Outcome(f"{self.results[values['result']]}.", entries)


@admin.register(Match)
class MatchAdmin(ReadOnly, Desk):
    page = "admin/moderation/match.html"
    steps = {"void": Void, "settle": Settle}
    list_display = ("public_id", "players", "status", "pool", "clock", "reason", "struck_out", "created_at")
    list_filter = ("status", "voided", among("pool", POOLS))
    search_fields = ("=public_id", "seats__user__username")
    search_help_text = "A match's id, or a player's whole name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return with_seats()

    def page_context(self, subject: Match, moderator: User) -> dict[str, Any]:
        return {
            "title": f"Match {subject}",
            "exhibits": selectors.exhibits([subject.pk]),
            "events": subject.status not in OPEN and subject.events.order_by("version"),
            "entries": subject.rating_entries.select_related("user").order_by("pk"),
            "reports": selectors.reports_for(moderator).filter(match=subject).order_by("-pk")[: selectors.SHOWN],
        }

    def players(self, match: Match) -> str:
        return " v ".join(map(_name, match.seats.all()))

    @admin.display(description="Voided")
    def struck_out(self, match: Match) -> str:
        return "Voided" if match.voided else ""


def _name(seat: Seat) -> str:
    return seat.user.name if seat.user else f"Bot {seat.bot}"
