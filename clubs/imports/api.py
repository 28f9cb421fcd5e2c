from django.urls import path
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.files import MAX_BYTES, DateOrder, Role
from clubs.files.limits import MAX_COLUMNS
from clubs.imports import services
from clubs.imports.payloads import ImportPayload, import_payload
from clubs.ladders.inputs import LONGEST_INPUT, ladder_access
from clubs.membership.api import ClubsAPIView
from wordgame.core.api import refuses, route, validated
from wordgame.core.refusals import Code


class FileBody(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True)


class ReadingBody(serializers.Serializer):
    roles = serializers.ListField(
        child=serializers.ChoiceField([role.value for role in Role]), max_length=MAX_COLUMNS, required=False
    )
    date_order = serializers.ChoiceField([order.value for order in DateOrder], required=False)
    sheet = serializers.CharField(max_length=LONGEST_INPUT, required=False, trim_whitespace=False)


class CommitBody(serializers.Serializer):
    repeats = serializers.ChoiceField(["refuse", "skip", "add"], default="refuse")


class ImportsView(ClubsAPIView):
    parser_classes = (MultiPartParser,)

    @route("uploadClubFile", "Send a file for a preview (organiser)", returns=ImportPayload, status=201, body=FileBody)
    @refuses(Code.ACCOUNT_REQUIRED)
    def post(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        file = validated(FileBody, request.data)["file"]
        upload = services.upload(access=access, ladder=ladder, name=file.name, data=file.read(MAX_BYTES + 1))
        return Response(import_payload(upload), status=201)


class ImportView(ClubsAPIView):
    @route("getImport", "A file's preview, or its import's progress (organiser)", returns=ImportPayload)
    def get(self, request: Request, ladder_id: str, import_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        upload = services.find(access=access, ladder=ladder, upload_id=import_id)
        return Response(import_payload(upload))

    @route("correctImport", "Correct how a file is read (organiser)", returns=ImportPayload, body=ReadingBody)
    def patch(self, request: Request, ladder_id: str, import_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        options = validated(ReadingBody, request.data)
        upload = services.correct(access=access, ladder=ladder, upload_id=import_id, **options)
        return Response(import_payload(upload))


class CommitView(ClubsAPIView):
    @route("commitImport", "Import all of a file or none (organiser)", returns=ImportPayload, body=CommitBody)
    def post(self, request: Request, ladder_id: str, import_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        repeats = validated(CommitBody, request.data)["repeats"]
        upload = services.commit(access=access, ladder=ladder, upload_id=import_id, repeats=repeats)
        return Response(import_payload(upload))


urlpatterns = [
    path("ladders/<slug:ladder_id>/imports", ImportsView.as_view()),
    path("ladders/<slug:ladder_id>/imports/<slug:import_id>", ImportView.as_view()),
    path("ladders/<slug:ladder_id>/imports/<slug:import_id>/commit", CommitView.as_view()),
]
