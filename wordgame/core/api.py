"""What API views share: reading input, paging a list, and describing a route for OpenAPI."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from wordgame.core.refusals import Code, invalid

M = TypeVar("M", bound=Model)
View = TypeVar("View", bound=Callable[..., Any])
PAGE_SIZE = 20
NEW_OR_FOUND = (201, 200)  # for a command whose repeat returns what the first one made


def validated(serializer: type[serializers.Serializer], data: Mapping[str, Any]) -> dict[str, Any]:
    return dict(_reader(serializer).run_validation(data))


@cache
def _reader(serializer: type[serializers.Serializer]) -> serializers.Serializer:
    """Making one copies every field. `run_validation` keeps nothing on it, so threads can share it."""
    return serializer()


def listing(results: Iterable[object], next_url: str | None = None) -> Response:
    return Response({"results": list(results), "next": next_url})


def page(
    request: Request, rows: QuerySet[M], present: Callable[[Sequence[M]], Iterable[object]], *, order: str = "-pk"
) -> Response:
    """One page of `rows`, by cursor. `present` gets the whole page, so that it can query once."""
    paginator = CursorPagination()
    paginator.page_size, paginator.ordering = PAGE_SIZE, order
    try:
        found = paginator.paginate_queryset(rows, request) or []
    except (exceptions.NotFound, ValidationError, ValueError, OverflowError) as error:
        raise invalid("cursor", "That cursor is not one of ours: follow `next`.") from error
    return listing(present(found), paginator.get_next_link())


class Route(NamedTuple):
    returns: Any
    many: bool
    statuses: tuple[int, ...]


def route(
    operation: str,
    summary: str,
    *,
    returns: Any = None,
    many: bool = False,
    status: int | tuple[int, ...] = 200,
    body: Any = None,
    query: type[serializers.Serializer] | None = None,
) -> Callable[[View], View]:
    """Describes a view method. `returns` is the payload's TypedDict, or `bytes`; `many` wraps it as a list."""
    described = extend_schema(
        operation_id=operation, summary=summary, request=body, parameters=[query] if query else None, responses={}
    )

    def describe(view: View) -> View:
        vars(view)["route"] = Route(returns, many, status if isinstance(status, tuple) else (status,))
        return described(view)

    return describe


def refuses(*codes: Code) -> Callable[[View], View]:
    """Adds to the codes that any route may give for its sign-in, its input, its ids and the rate of writes."""

    def note(view: View) -> View:
        vars(view)["refuses"] = codes
        return view

    return note
