"""What lets a browser install the site. Nothing here sees the request, so nothing about a player can be cached."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.views.decorators.http import require_safe

PAPER = "#faf6ee"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))
SHORTCUTS = {"daily": "Today’s Daily", "my-games": "My games"}
OFFLINE_SHEETS = [f"kit/css/{name}.css" for name in ("tokens", "controls", "tiles", "layout")]
OFFLINE_FILES = [*OFFLINE_SHEETS, "kit/theme.js", "kit/logo.svg", "app/offline.js"]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    described = {
        "id": "/",
        "name": "wordgame",
        "description": "A Daily, rated word duels, and games with friends.",
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": static(f"app/{name}.png"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for name, side, purpose in ICONS
        ],
        "shortcuts": [{"name": name, "url": reverse(route)} for route, name in SHORTCUTS.items()],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, to cover every page. The static addresses in it change with each release, which reinstalls it."""
    script = render_to_string("app/service_worker.js", {"files": OFFLINE_FILES})
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("app/offline.html", {"sheets": OFFLINE_SHEETS}))


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service-worker"),
    path("offline", offline, name="offline"),
]
