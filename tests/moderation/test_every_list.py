"""Walks the admin registry, so a model that is added later is held to the same standard."""

import re

import pytest
from django.contrib import admin
from django.db import models
from django.urls import reverse
from model_bakery import baker

from matches.play.models import Event, Match, Seat
from matches.solo.models import Game
from tests.support.queries import statements_run
from wordgame.core import admin as lists
from wordgame.core.models import Ledger

MODELS = sorted(admin.site._registry, key=lambda model: model._meta.label)
# What a random value won't do for, because of a constraint or because the list reads it.
FIXED = {
    "ratings.RatingEntry": {"before": 1200, "change": 20, "after": 1220},
    "economy.Entry": {"coins": 5},
    "ladders.Game": {"number": 0, "played": 0},
    "admin.LogEntry": {"object_id": "1"},
}


def fill(model, rows):
    """Every key points at a row of its own, so that a query made for each would show."""
    keys = [field.name for field in model._meta.fields if field.is_relation and field.null]
    made = [baker.make(model, _fill_optional=keys, **FIXED.get(model._meta.label, {})) for _ in range(rows)]
    for match in made if model is Match else ():
        baker.make(Seat, match=match, number=0, _fill_optional=["user"])


def list_of(model):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")


def queries(root, url, **query):
    with statements_run() as made:
        page = root.get(url, **query)
    assert page.status_code == 200
    return page, made


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model._meta.label)
def test_a_list_has_search_and_filters_and_as_many_queries_however_long_it_is(root, model):
    url = list_of(model)
    fill(model, 1)
    root.get(url)  # fills Django's own caches
    short, few = queries(root, url)
    fill(model, 3)
    long, many = queries(root, url)
    listing = long.context_data["cl"]
    assert len(listing.result_list) >= len(short.context_data["cl"].result_list) + 3
    assert len(many) == len(few)

    assert isinstance(listing.model_admin, lists.ListAdmin)
    assert [sql for sql in many if re.search("COUNT|DISTINCT", sql) and "LIMIT" not in sql] == []
    assert 'id="searchbar"' in long.text
    assert not queries(root, url, q="no such thing")[0].context_data["cl"].result_list
    assert listing.filter_specs
    for each in listing.filter_specs:
        assert not isinstance(each, admin.RelatedFieldListFilter), "it would list every row of another table"
        assert root.client.get(url + list(each.choices(listing))[-1]["query_string"]).status_code == 200


def test_counting_stops_early_and_says_so(root, monkeypatch):
    monkeypatch.setattr(lists, "MOST_COUNTED", 3)
    fill(Match, 5)
    page = root.get(list_of(Match))
    assert (page.context_data["cl"].result_count, "Counting stops" in page.text) == (3, True)


def falling_with(model):
    """Every model that deleting one of these rows could delete from."""
    found, waiting = set(), [model]
    while waiting:
        found.add(current := waiting.pop())
        relations = [each for each in current._meta.get_fields(include_hidden=True) if each.auto_created]
        waiting += {each.related_model for each in relations if getattr(each, "on_delete", 0) is models.CASCADE} - found
    return found


def test_not_even_a_superuser_can_edit_a_ledger_row_or_a_move_or_delete_one_by_cascade(root, rf):
    def permanent(model):
        return issubclass(model, Ledger) or model in (Match, Seat, Event, Game)

    request = rf.get("/")
    request.user = root.player
    assert Event in falling_with(Match)
    for model, pages in admin.site._registry.items():
        if permanent(model):
            assert not pages.has_add_permission(request), model
            assert not pages.has_change_permission(request), model
        if any(map(permanent, falling_with(model))):
            assert not pages.has_delete_permission(request), model
        assert not [inline for inline in pages.inlines if permanent(inline.model)]
