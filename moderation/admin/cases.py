from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from moderation import selectors
from moderation.admin.desk import Desk, Outcome, Step, moderator_of
from moderation.models import Case, Flag, Report
from moderation.services import cases
from moderation.services.audit import Order
from wordgame.core.admin import ReadOnly

BOARDS_WITHOUT_A_MATCH = 2


class Judge(Step):
    status: ClassVar[Case.Status]
    needs_reason = False

    def perform(self, order: Order, **values: Any) -> Outcome:
        cases.judge(order=order, case=self.subject, status=self.status)
        return Outcome(f"It is now {self.status}.")


class Dismiss(Judge):
    status, title = Case.Status.DISMISSED, "Dismiss"
    explanation = "Nothing happens to the player. A reporter is told that it was looked into."


class Uphold(Judge):
    status, title = Case.Status.UPHELD, "Mark as dealt with"
    explanation = "For when the player has been dealt with already. A reporter is told that a moderator acted."


class Reopen(Judge):
    status, title = Case.Status.OPEN, "Reopen"
    explanation = "Puts it back among what is waiting. Any sanction stays until it is lifted."


class CaseAdmin(ReadOnly, Desk):
    page = "admin/moderation/case.html"
    steps = {"dismiss": Dismiss, "uphold": Uphold, "reopen": Reopen}

    def evidence_for(self, case: Report | Flag, moderator: User, *, pks: list[int], witness: User | None) -> Any:
        exhibits = selectors.exhibits(pks)
        seated = [seat.user for exhibit in exhibits[-1:] for seat in exhibit.seats]
        people = dict.fromkeys(filter(None, [case.player, *seated, witness]))
        return {
            "exhibits": exhibits,
            "histories": [selectors.history(player, moderator=moderator) for player in people],
            "actions": case.actions.select_related("moderator", "player").order_by("pk"),
            # Warning a reporter for a false report, say, must not tell them that it was upheld.
            "suspects": [case.player] if case.player else [player for player in seated if player != witness],
            "answering": f"?{self.opts.model_name}={case.public_id}",
        }


@admin.register(Report)
class ReportAdmin(CaseAdmin):
    list_display = ("__str__", "player", "reporter", "match", "status", "created_at")
    list_filter = ("status", "reason", "created_at")
    search_fields = ("player__username", "reporter__username", "=match__public_id")
    search_help_text = "The whole name of the player or the reporter, or a match's id."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return selectors.reports_for(moderator_of(request))

    def page_context(self, subject: Report, moderator: User) -> Any:
        pks = [subject.match_id] if subject.match_id else []
        if subject.player and not pks and subject.reason != Report.Reason.NAME:
            latest = subject.player.seats.order_by("-match_id").values_list("match", flat=True)
            pks = list(latest[:BOARDS_WITHOUT_A_MATCH])
        return self.evidence_for(subject, moderator, pks=pks, witness=subject.reporter)


@admin.register(Flag)
class FlagAdmin(CaseAdmin):
    list_display = ("__str__", "player", "evidence", "status", "created_at")
    list_filter = ("status", "sign", "created_at")
    search_fields = ("player__username",)
    search_help_text = "A player's whole name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Flag]:
        return selectors.flags_for(moderator_of(request))

    def page_context(self, subject: Flag, moderator: User) -> Any:
        return self.evidence_for(subject, moderator, pks=subject.matches, witness=None)
