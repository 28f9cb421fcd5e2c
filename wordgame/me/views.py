from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.privacy.guests import KEPT_FOR
from accounts.services import time_zones


@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "settings/settings.html", {"zones": sorted(time_zones()), "guest_days": KEPT_FOR.days})


urlpatterns = [path("settings", settings_page, name="settings")]
