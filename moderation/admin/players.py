from datetime import timedelta
from typing import Any, ClassVar

from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import names
from accounts.models import User
from accounts.sanctions.models import Sanction
from economy.rules import LARGEST_TRANSACTION
from economy.selectors import standing
from moderation import selectors
from moderation.admin.desk import Desk, Outcome, Step
from moderation.services import corrections, sanctions
from moderation.services.audit import Order
from wordgame.core.admin import ListAdmin, ReadOnly

PERIODS = {1: "1 day", 3: "3 days", 7: "7 days", 30: "30 days", 90: "90 days", 365: "1 year"}


def _days(label: str, *, unlimited: str, initial: int) -> forms.TypedChoiceField:
    choices = [*PERIODS.items(), (0, unlimited)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, initial=initial, widget=forms.RadioSelect)


class Impose(Step):
    kind: ClassVar[Sanction.Kind]
    permission = "sanctions.add_sanction"
    reason_help = "The player reads this. Don't name whoever reported them."
    days = _days("For how long", unlimited="Until lifted", initial=30)

    def perform(self, order: Order, **values: Any) -> Outcome:
        days = values.pop("days")
        until = timezone.now() + timedelta(days=days) if days else None
        sanction = sanctions.impose(order=order, player=self.subject, kind=self.kind, until=until, **values)
        return Outcome(f"{sanction} {sanction.term}. {sanction.player.name} has been told.")


class Warn(Impose):
    kind, title = Sanction.Kind.WARNING, "Warn"
    explanation = "The player is told, and plays on. The warning stays in their history after it expires."


class Rename(Impose):
    kind, title = Sanction.Kind.RENAME, "Rename"
    explanation = (
        "The player keeps their games. Until this ends nobody may take the old name, and it still signs them in."
    )
    days = _days("Withhold the old name for", unlimited="Until lifted", initial=0)
    new_name = forms.CharField(required=False, validators=names.VALIDATORS, help_text="Leave empty for a neutral one.")

    def clean_new_name(self) -> str:
        if self.cleaned_data["new_name"].lower() in settings.ACCOUNT_USERNAME_BLACKLIST:
            raise forms.ValidationError("That name is reserved.")
        return str(self.cleaned_data["new_name"])


class Bar(Impose):
    kind, title = Sanction.Kind.BAR, "Bar from ranked"
    explanation = "Cancels their tickets, and refuses the queue, ranked challenges and ranked rematches."


class Suspend(Impose):
    kind, title = Sanction.Kind.SUSPENSION, "Suspend"
    explanation = (
        "Closes their sockets, cancels their tickets and invitations, and refuses all play. "
        "They can still read why, download their data and delete their account."
    )


class Refund(Step):
    title, permission, previewed = "Refund victims", "ratings.add_ratingentry", True
    explanation = "Gives opponents back what they lost to this player, once, in the pools where they lost it."
    days = _days("Matches of the last", unlimited="All time", initial=0)

    def perform(self, order: Order, **values: Any) -> Outcome:
        since = timezone.now() - timedelta(days=values["days"]) if values["days"] else None
        entries = corrections.refund(order=order, cheat=self.subject, since=since)
        return Outcome(f"Opponents get {sum(entry.change for entry in entries)} points back.", entries)


class AdjustCoins(Step):
    title, permission, previewed = "Adjust coins", "economy.add_entry", True
    explanation = f"Up to {LARGEST_TRANSACTION:,} coins either way. A balance can't go below zero."
    reason_help = "The player reads this."
    coins = forms.IntegerField(
        min_value=-LARGEST_TRANSACTION, max_value=LARGEST_TRANSACTION, help_text="Negative to take coins away."
    )

    def perform(self, order: Order, **values: Any) -> Outcome:
        entry = corrections.adjust_coins(order=order, player=self.subject, **values)
        return Outcome(f"{entry.coins:+,} coins for {self.subject.name}, who then has {entry.balance:,}.")


class Lift(Step):
    title, permission = "Lift", "sanctions.change_sanction"
    explanation = "Ends the sanction now, and tells the player. Lifting a change of name gives the old name back."

    def perform(self, order: Order, **values: Any) -> Outcome:
        return Outcome(f"{sanctions.lift(order=order, sanction=self.subject)} lifted.")


class ForSuperusers:
    """Whoever edits accounts, groups or addresses can make themselves a superuser, so no permission is enough."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return getattr(request.user, "is_superuser", False)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_add_permission(request)


@admin.register(User)
class PlayerAdmin(ForSuperusers, Desk, UserAdmin):
    page = "admin/moderation/player.html"
    steps = {"warn": Warn, "rename": Rename, "bar": Bar, "suspend": Suspend, "refund": Refund, "coins": AdjustCoins}
    list_display = ("username", "is_guest", "is_staff", "suspended", "joined_at", "seen_on")
    list_filter = ("is_guest", "is_active", "is_staff", "joined_at")
    search_fields = ("username", "=public_id")
    search_help_text = "Part of a name, or a player's id."
    readonly_fields = ("public_id", "is_guest", "time_zone", "joined_at", "seen_on", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "email", "password", "public", *readonly_fields)}),
        ("Permissions", {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")}),
    )

    def page_context(self, subject: User, moderator: User) -> dict[str, Any]:
        return {"history": selectors.history(subject, moderator=moderator), "wallet": standing(subject)}

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False  # opponents keep their games, and ledgers their rows

    def suspended(self, player: User) -> str:
        return "Suspended" if player.is_suspended else ""


@admin.register(Sanction)
class SanctionAdmin(ReadOnly, Desk):
    page = "admin/moderation/sanction.html"
    steps = {"lift": Lift}
    list_display = ("created_at", "player", "kind", "reason", "term", "now")
    list_filter = ("kind", "lifted", "created_at")
    search_fields = ("player__username", "old_name")
    search_help_text = "A player's name, or part of one that was taken away."

    def now(self, sanction: Sanction) -> str:
        return "In force" if sanction.in_force else "Lifted" if sanction.lifted else "Expired"


class InUse(admin.SimpleListFilter):
    title = parameter_name = "members"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [("some", "Some"), ("none", "None")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        empty = Q(user__isnull=True)
        return queryset.filter(empty if self.value() == "none" else ~empty) if self.value() else queryset


admin.site.unregister([Group, EmailAddress])


@admin.register(Group)
class RoleAdmin(ForSuperusers, ListAdmin, GroupAdmin):
    list_filter = (InUse,)


@admin.register(EmailAddress)
class AddressAdmin(ForSuperusers, ListAdmin, EmailAddressAdmin):
    search_fields = ("user__username", "email")
