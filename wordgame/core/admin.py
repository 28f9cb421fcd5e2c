"""What every admin list shares, so that each stays quick with a million rows and gives away no hidden column."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.db.models.functions import Upper
from django.db.models.lookups import Exact
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst

MOST_COUNTED = 10_000
_FILTER_ENDINGS = ("", "__exact", "__gte", "__lt", "__isnull", "__isempty")


class BoundedPaginator(Paginator):
    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_COUNTED].count())

    @property
    def is_cut_short(self) -> bool:
        return self.count == MOST_COUNTED


def among(field: str, values: Iterable[str]) -> type[admin.SimpleListFilter]:
    """A filter on a column without `choices`, for which Django would read the whole table to list the values."""
    choices = {value: value for value in values}

    class Among(admin.SimpleListFilter):
        title = parameter_name = field

        def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
            return list(choices.items())

        def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
            return queryset.filter(**{field: self.value()}) if self.value() else queryset

    return Among


class ListAdmin(admin.ModelAdmin):
    """In `search_fields`, `x__username` is a whole name in any case and `=x` an exact value: both use an index."""

    paginator = BoundedPaginator
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-pk",)
    sortable_by = ()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})

    def get_list_select_related(self, request: HttpRequest) -> Any:
        # Django's own guess leaves out keys that may be null, and then reads each in a query of its own.
        listed = [field.name for field in self.opts.fields if field.is_relation and field.name in self.list_display]
        return self.list_select_related or listed

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> tuple[QuerySet, bool]:
        if not (term := search_term.strip()):
            return queryset, False
        # One OR across the joins would use no index.
        rows = self.model._base_manager.order_by()
        first, *others = (rows.filter(_matching(field, term)).values("pk") for field in self.search_fields)
        return queryset.filter(pk__in=first.union(*others, all=True)), False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would filter by any column named in the address, and ?answers__startswith= spells a word out.
        allowed = {_parameter(each) + ending for each in self.list_filter for ending in _FILTER_ENDINGS}
        return lookup in allowed and value.isprintable()


class ReadOnly:
    """For records of what happened, which nobody may add, change or delete by hand."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnly, ListAdmin):
    pass


def _matching(field: str, term: str) -> Q:
    name = field.removeprefix("=")
    if name.endswith("__username"):
        named = get_user_model()._default_manager.filter(Exact(Upper("username"), term.upper()))
        return Q(**{f"{name.removesuffix('__username')}__in": named})
    return Q(**{name if field.startswith("=") else f"{name}__icontains": term})


def _parameter(list_filter: Any) -> str:
    if isinstance(list_filter, tuple):
        return str(list_filter[0])
    return str(getattr(list_filter, "parameter_name", list_filter))
