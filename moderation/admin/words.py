from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from matches.rules.puzzles import normalise
from matches.words.models import Override
from moderation import selectors
from moderation.admin.desk import Desk, Outcome, Step
from moderation.models import Suggestion
from moderation.services import words
from moderation.services.audit import Order
from wordgame.core.admin import ReadOnly

AT_ONCE = "Every server follows within a second or two. Games that have begun keep their words."


class WordStep(Step):
    permission = "words.add_override"
    explanation = AT_ONCE
    needs_reason = False


class Change(WordStep):
    kind: ClassVar[Override.Kind]
    word = forms.CharField()

    def perform(self, order: Order, **values: Any) -> Outcome:
        words.change(order=order, word=normalise(values["word"]), kind=self.kind)
        return Outcome(f"{values['word'].upper()}: {self.kind.label.lower()}.")


class Accept(Change):
    kind, title = Override.Kind.ACCEPTED, "Accept a missing word"


class Withdraw(Change):
    kind, title = Override.Kind.WITHDRAWN, "Take a word out of the answers"
    explanation = f"It stays a valid guess. {AT_ONCE}"


class Undo(WordStep):
    title, permission, removes_subject = "Undo the change", "words.delete_override", True

    def perform(self, order: Order, **values: Any) -> Outcome:
        words.undo(order=order, override=self.subject)
        return Outcome(f"{self.subject} is back as it was.")


class Follow(WordStep):
    title = "Make the change"

    def perform(self, order: Order, **values: Any) -> Outcome:
        words.change(order=order, word=self.subject.word, kind=words.CHANGES[self.subject.kind])
        return Outcome("The lists are changed, and whoever suggested it has been told.")


class Dismiss(WordStep):
    title, permission = "Dismiss", "moderation.change_suggestion"
    explanation = "Dismisses everyone's suggestion of this change. You can still make it later."

    def perform(self, order: Order, **values: Any) -> Outcome:
        words.dismiss(order=order, suggestion=self.subject)
        return Outcome("Dismissed.")


@admin.register(Override)
class OverrideAdmin(ReadOnly, Desk):
    page = "admin/moderation/override.html"
    change_list_template = "admin/moderation/overrides.html"
    steps = {"undo": Undo}
    list_steps = {"accept": Accept, "withdraw": Withdraw}
    list_display = ("__str__", "kind", "created_at")
    list_filter = ("kind",)
    search_fields = ("word",)


@admin.register(Suggestion)
class SuggestionAdmin(ReadOnly, Desk):
    page = "admin/moderation/suggestion.html"
    steps = {"follow": Follow, "dismiss": Dismiss}
    list_display = ("word", "kind", "player", "status", "created_at")
    list_filter = ("status", "kind")
    search_fields = ("word", "player__username")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Suggestion]:
        return selectors.visible_suggestions()

    def page_context(self, subject: Suggestion, moderator: User) -> dict[str, Any]:
        return {"askers": selectors.visible_suggestions().filter(word=subject.word, kind=subject.kind).count()}
