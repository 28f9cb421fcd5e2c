import json
from functools import cache
from threading import Lock

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

_building = Lock()  # the generator keeps state on the views


@cache
def document() -> bytes:
    return json.dumps(SchemaGenerator().get_schema(public=True), separators=(",", ":")).encode()  # type: ignore[no-untyped-call]


@csrf_exempt
@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    with _building:
        return HttpResponse(document(), content_type="application/json")


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/reference.html")


urlpatterns = [
    path("api/docs", reference, name="reference"),
    path("api/v1/schema", schema, name="schema"),
]
