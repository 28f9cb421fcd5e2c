from django.http import HttpRequest, JsonResponse

from wordgame.core import clock
from wordgame.core.errors import refusal_response
from wordgame.core.refusals import unavailable


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"}) if clock.is_running() else refusal_response(unavailable())
