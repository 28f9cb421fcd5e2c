"""The admin site: what waits for a moderator first, then every list."""

from typing import Any, NamedTuple, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse

from accounts.models import User
from moderation import selectors
from moderation.models import Action, Case

OLDEST_SHOWN = 5
MOST_COUNTED = 999
# A moderator's lists belong to several apps. The menu shows them together, in this order.
MODERATION = (
    *("moderation.Report", "moderation.Flag", "accounts.User", "play.Match", "sanctions.Sanction"),
    *("moderation.Suggestion", "words.Override", "moderation.Action"),
)


class Queue(NamedTuple):
    title: str
    when_empty: str
    address: str
    query: str
    size: int
    oldest: list[Any]


class Site(admin.AdminSite):
    site_header = site_title = "wordgame"
    index_title = "What is waiting"
    index_template = "admin/waiting.html"

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        moderator = cast(User, request.user)
        log = Action.objects.select_related("moderator", "player").order_by("-pk")[: selectors.SHOWN]
        context = {"queues": _queues(moderator), "actions": moderator.has_perm("moderation.view_action") and log}
        return super().index(request, context)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        if app_label:
            return apps
        lists = {model["model"]._meta.label: model for app in apps for model in app["models"]}
        ours = [lists[label] for label in MODERATION if label in lists]
        for app in apps:
            app["models"] = [model for model in app["models"] if model not in ours]
        first = {"name": "Moderation", "app_label": "waiting", "app_url": reverse("admin:index"), "models": ours}
        return [app for app in [first, *apps] if app["models"]]


def _queues(moderator: User) -> list[Queue]:
    reports, flags = (each(moderator).select_related("player") for each in (selectors.reports_for, selectors.flags_for))
    suggestions = selectors.visible_suggestions().select_related("player")
    waiting = f"status__exact={Case.Status.OPEN}"
    queues: list[tuple[str, str, QuerySet, str]] = [
        ("Open reports", "No report is waiting.", reports.filter(status=Case.Status.OPEN), waiting),
        (
            "Disputed matches",
            "Every record checks out.",
            selectors.disputes(),
            "status__exact=disputed&voided__exact=0",
        ),
        ("Flagged players", "The scan has found nothing odd.", flags.filter(status=Case.Status.OPEN), waiting),
        ("Word suggestions", "No suggestion is waiting.", suggestions.filter(status=Case.Status.OPEN), waiting),
    ]
    return [
        Queue(
            title,
            when_empty,
            reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist"),
            query,
            rows[:MOST_COUNTED].count(),
            list(rows.order_by("pk")[:OLDEST_SHOWN]),
        )
        for title, when_empty, rows, query in queues
        if moderator.has_perm(f"{(meta := rows.model._meta).app_label}.view_{meta.model_name}")
    ]
