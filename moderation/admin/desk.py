"""A list whose rows open as a page to read, with buttons that each lead to one step."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from accounts.models import User
from accounts.sanctions.models import LONGEST_REASON
from matches.ratings.models import RatingEntry
from moderation import selectors
from moderation.models import Flag, Report
from moderation.services.audit import Order
from wordgame.core.admin import ListAdmin
from wordgame.core.ids import new_id
from wordgame.core.refusals import Refusal


@dataclass(frozen=True)
class Outcome:
    message: str
    ratings: Sequence[RatingEntry] = ()

    @property
    def digest(self) -> str:
        moves = [(entry.cause, entry.change) for entry in self.ratings]
        return hashlib.sha256(repr((self.message, moves)).encode()).hexdigest()


class Step(forms.Form):
    """One thing that a moderator can do to `subject`."""

    title: ClassVar[str]
    explanation: ClassVar[str]
    permission: ClassVar[str] = ""  # by default, that to change the subject
    previewed: ClassVar[bool] = False
    removes_subject: ClassVar[bool] = False  # so there is no page of its own to go back to
    reason_help: ClassVar[str] = "For the audit log."
    needs_reason: ClassVar[bool] = True

    key = forms.SlugField(max_length=20, widget=forms.HiddenInput, initial=new_id)

    def __init__(self, data: Any, subject: Any) -> None:
        super().__init__(data, label_suffix="")
        self.subject = subject
        self.fields["reason"] = forms.CharField(
            max_length=LONGEST_REASON,
            required=self.needs_reason,
            help_text=self.reason_help,
            widget=forms.Textarea({"rows": 2}),
        )

    def perform(self, order: Order, **values: Any) -> Outcome:
        raise NotImplementedError

    def defaults(self) -> dict[str, Any] | None:
        """The values to preview before anything is typed, or None if the moderator must choose first."""
        fields = {name: field for name, field in self.fields.items() if name not in ("reason", "key")}
        if any(field.initial is None for field in fields.values()):
            return None
        return {name: field.clean(field.initial) for name, field in fields.items()}


class Desk(ListAdmin):
    page: ClassVar[str] = ""  # a template; without one, a row opens as Django shows it
    steps: ClassVar[dict[str, type[Step]]] = {}
    list_steps: ClassVar[dict[str, type[Step]]] = {}  # about no one row

    def page_context(self, subject: Any, moderator: User) -> dict[str, Any]:
        return {}

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.step_view), f"{self.opts.app_label}_{self.opts.model_name}_step"
        ours = [path(route, view, name=name) for route in ("<int:pk>/do/<slug:step>/", "do/<slug:step>/")]
        return [*ours, *super().get_urls()]

    def change_view(self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None) -> Any:
        if not self.page or ("edit" in request.GET and self.has_change_permission(request)):
            return super().change_view(request, object_id, form_url, extra_context)
        if not self.has_view_permission(request) or request.method == "POST":
            raise PermissionDenied
        subject = self._subject(request, object_id)
        context = {"title": str(subject), **self.page_context(subject, moderator_of(request))}
        return self._render(request, self.page, subject, context)

    def step_view(self, request: HttpRequest, step: str, pk: int | None = None) -> HttpResponse:
        kind = (self.list_steps if pk is None else self.steps).get(step)
        if kind is None:
            raise Http404
        permission = kind.permission or f"{self.opts.app_label}.change_{self.opts.model_name}"
        if not (self.has_view_permission(request) and moderator_of(request).has_perm(permission)):
            raise PermissionDenied
        subject, case = None if pk is None else self._subject(request, str(pk)), _case(request)
        form = kind(request.POST if request.method == "POST" else None, subject)
        back = self._address(case or (subject if self.page else None))
        outcome, problem = None, ""
        try:
            outcome, done = _attempt(form, Order(moderator_of(request), case=case), request.POST.get("previewed"))
            if outcome and done:
                messages.success(request, outcome.message)
                return redirect(self._address(None) if kind.removes_subject else back)
        except Refusal as refusal:
            problem = refusal.detail
        context = {"title": kind.title, "form": form, "preview": outcome, "problem": problem, "back": back}
        return self._render(request, "admin/moderation/step.html", subject, {**context, "case": case})

    def _subject(self, request: HttpRequest, pk: str) -> Model:
        subject: Model | None = self.get_object(request, pk)
        if subject is None:
            raise Http404
        return subject

    def _address(self, row: Model | None) -> str:
        meta = (row or self.model)._meta
        name = f"admin:{meta.app_label}_{meta.model_name}"
        return reverse(f"{name}_change", args=[row.pk]) if row else reverse(f"{name}_changelist")

    def _render(self, request: HttpRequest, template: str, subject: Any, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "subject": subject}
        return TemplateResponse(request, template, {**shared, **context})


def _attempt(form: Step, order: Order, previewed: str | None) -> tuple[Outcome | None, bool]:
    """A preview is the step itself, rolled back. The step is kept only if it does what the last preview showed."""
    if form.is_valid():
        values = dict(form.cleaned_data)
        order = order._replace(reason=values.pop("reason"), key=values.pop("key"))
    elif form.previewed and not form.is_bound and (defaults := form.defaults()) is not None:
        values = defaults
    else:
        return None, False
    with transaction.atomic():
        outcome = form.perform(order, **values)
        done = form.is_bound and (not form.previewed or previewed == outcome.digest)
        transaction.set_rollback(not done)
    players = User.objects.in_bulk({entry.user_id for entry in outcome.ratings})
    for entry in outcome.ratings:
        entry.user = players[entry.user_id]
    return outcome, done


def _case(request: HttpRequest) -> Report | Flag | None:
    """The report or flag from whose page the moderator came."""
    moderator = moderator_of(request)
    for name, cases in (("report", selectors.reports_for(moderator)), ("flag", selectors.flags_for(moderator))):
        if pk := request.GET.get(name):
            if not moderator.has_perm(f"moderation.change_{name}"):
                raise PermissionDenied
            if case := cases.filter(public_id=pk).first() if pk.isalnum() else None:
                return case
            raise Http404
    return None


def moderator_of(request: HttpRequest) -> User:
    return cast(User, request.user)
