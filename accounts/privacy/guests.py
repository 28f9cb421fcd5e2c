"""Removes guests who never came back."""

from datetime import timedelta

from django.db import models, transaction

from accounts.models import User, utc_today
from accounts.privacy.services import anonymise

KEPT_FOR = timedelta(days=180)
BATCH = 50  # small, because on SQLite nobody else can write meanwhile


def remove_the_long_gone() -> None:
    while _remove_a_batch():
        pass


@transaction.atomic
def _remove_a_batch() -> bool:
    """A guest whom others' records need, such as a match, stays as an inactive name that never said who they were."""
    gone = User.objects.filter(is_guest=True, is_active=True, seen_on__lt=utc_today() - KEPT_FOR)
    ids = set(gone.select_for_update().values_list("pk", flat=True)[:BATCH])
    if not ids:
        return False
    anonymise(player_ids=ids)
    User.objects.filter(pk__in=ids - _still_named(ids)).delete()
    return True


def _still_named(ids: set[int]) -> set[int]:
    """Those that any app protects from deletion."""
    named: set[int] = set()
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.PROTECT:
            field = relation.field
            rows = field.model._base_manager.filter(**{f"{field.name}__in": ids})
            named.update(rows.values_list(field.name, flat=True))
    return named
