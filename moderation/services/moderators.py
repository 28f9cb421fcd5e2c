"""The Moderators group, and who is in it."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import Q

from accounts.models import User
from moderation.models import Action
from wordgame.core.ids import new_id
from wordgame.core.refusals import Code, Refusal

GROUP = "Moderators"
# None of these opens a form that edits a row: each lets its holder read a list, or take one of the logged actions.
PERMISSIONS = {
    "accounts": ["view_user"],
    "economy": ["view_entry", "add_entry"],
    "moderation": [
        *("view_report", "change_report", "view_flag", "change_flag"),
        *("view_suggestion", "change_suggestion", "view_action"),
    ],
    "play": ["view_match", "change_match"],
    "ratings": ["view_rating", "view_ratingentry", "add_ratingentry"],
    "sanctions": ["view_sanction", "add_sanction", "change_sanction"],
    "words": ["view_override", "add_override", "delete_override"],
}


def keep_group(**migration: Any) -> None:
    """Runs after every migration, and gives the group exactly these permissions."""
    if "apps" in migration and not migration["apps"].all_models.get("moderation"):
        return  # migrated to a point before this app
    wanted, database = Q(), migration.get("using", DEFAULT_DB_ALIAS)
    for label, codenames in PERMISSIONS.items():
        # Django may not have reached that app yet.
        create_permissions(apps.get_app_config(label), verbosity=0, using=database)
        wanted |= Q(content_type__app_label=label, codename__in=codenames)
    group, _ = Group.objects.using(database).get_or_create(name=GROUP)
    group.permissions.set(Permission.objects.using(database).filter(wanted))


@transaction.atomic
def appoint(*, player: User) -> None:
    if player.is_suspended:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{player.name} is suspended.")
    player.groups.add(Group.objects.get(name=GROUP))
    _set_staff(player, staff=True, summary="Appointed a moderator")


@transaction.atomic
def stand_down(*, player: User) -> None:
    if not player.groups.filter(name=GROUP).exists():
        raise Refusal(Code.NO_EFFECT, f"{player.name} is not a moderator.")
    player.groups.remove(Group.objects.get(name=GROUP))
    has_other_work = player.is_superuser or player.groups.exists() or player.user_permissions.exists()
    _set_staff(player, staff=has_other_work, summary="Removed a moderator")


def _set_staff(player: User, *, staff: bool, summary: str) -> None:
    player.is_staff = staff
    player.save(update_fields=["is_staff"])
    Action.objects.create(cause=new_id(), kind=Action.Kind.APPOINTMENT, summary=summary, player=player)
