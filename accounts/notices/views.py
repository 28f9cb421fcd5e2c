from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.notices import letters, payloads, selectors, services
from accounts.sessions import current_player


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {"choice": player and payloads.email_payload(player), "sends_mail": settings.SENDS_MAIL}
    return render(request, "accounts/notices/inbox.html", context)


# A mail program posts here with no cookie, so the signed address is the only proof. Scanners follow links, so a GET
# only asks.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    addressee = letters.addressee(token)
    if addressee is None:
        raise Http404
    if request.method == "POST":
        services.choose_email(player=addressee, wanted=False)
    return render(request, "accounts/notices/unsubscribe.html", {"subscribed": selectors.is_subscribed(addressee)})


urlpatterns = [
    path("notices", inbox, name="notices"),
    path("unsubscribe/<str:token>", unsubscribe, name="unsubscribe"),
]
