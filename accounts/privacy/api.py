from typing import Any

from django.http import HttpResponse
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.privacy import selectors, services
from wordgame.core.api import refuses, route, validated
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code

DOWNLOADS = Limit("downloads", 10, 3600)


class DeletionBody(serializers.Serializer):
    password = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)


class DownloadView(APIView):
    open_to_suspended = True

    @route("downloadMyData", "Everything kept about you, as one file", returns=dict[str, Any])
    @refuses(Code.RATE_LIMITED)
    def get(self, request: Request) -> HttpResponse:
        player = caller(request)
        DOWNLOADS.spend(player.pk)
        disposition = content_disposition_header(True, f"wordgame-{slugify(player.name)}.json")
        headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
        return HttpResponse(selectors.download(player), content_type="application/json", headers=headers)


class DeletionView(APIView):
    open_to_suspended = True

    @route("deleteMyAccount", "Delete your account for good", status=204, body=DeletionBody)
    def post(self, request: Request) -> Response:
        services.delete_account(player=caller(request), **validated(DeletionBody, request.data))
        return Response(status=204)


urlpatterns = [path("me/download", DownloadView.as_view()), path("me/delete", DeletionView.as_view())]
