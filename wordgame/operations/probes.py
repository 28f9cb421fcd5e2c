"""`/healthz`, `/readyz` and `/metrics`. They are answered on the event loop, so they work when no thread is free."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpResponse, HttpResponseNotFound, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from wordgame.core import broadcast, clock, metrics
from wordgame.core.errors import refusal_response
from wordgame.core.http import as_messages
from wordgame.core.proxies import Application, Scope
from wordgame.core.refusals import unavailable


def with_probes(application: Application) -> Application:
    async def probed(scope: Scope, receive: Any, send: Any) -> None:
        if probe := _PROBES.get(scope["path"]):
            response = probe(scope)
            response["Cache-Control"] = "no-store"
            for message in as_messages(response):
                await send(message)
        else:
            await application(scope, receive, send)

    return probed


def _services() -> dict[str, bool]:
    return {"database": clock.is_running(), **({"redis": broadcast.is_connected()} if settings.REDIS_URL else {})}


def _health(scope: Scope) -> HttpResponse:
    return JsonResponse({"status": "ok"}) if clock.is_running() else refusal_response(unavailable())


def _readiness(scope: Scope) -> HttpResponse:
    services = _services()
    ready = all(services.values())
    return JsonResponse({"status": "ok" if ready else "unavailable", **services}, status=200 if ready else 503)


def _metrics(scope: Scope) -> HttpResponse:
    # By token, not by address: behind a proxy, everybody calls from this machine.
    offered = dict(scope["headers"]).get(b"authorization", b"")
    if not (settings.METRICS_TOKEN and constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}")):
        return HttpResponseNotFound("Metrics need WORDGAME_METRICS_TOKEN, as a bearer token.", "text/plain")
    for service, up in _services().items():
        metrics.UP.labels(service).set(up)
    return HttpResponse(generate_latest(), CONTENT_TYPE_LATEST)


_PROBES: dict[str, Callable[[Scope], HttpResponse]] = {"/healthz": _health, "/readyz": _readiness, "/metrics": _metrics}
