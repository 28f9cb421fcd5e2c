from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.notices import payloads, selectors, services
from wordgame.core.api import page, refuses, route, validated
from wordgame.core.refusals import Code

MOST_IDS = 100


class InboxQuery(serializers.Serializer):
    unread = serializers.BooleanField(default=False, help_text="Only the unread ones.")
    cursor = serializers.CharField(required=False)


class ReadBody(serializers.Serializer):
    ids = serializers.ListField(
        child=serializers.CharField(), max_length=MOST_IDS, required=False, help_text="Leave out to mark them all."
    )


class EmailBody(serializers.Serializer):
    email = serializers.BooleanField()


class InboxView(APIView):
    @route("listNotices", "Your notices, newest first", returns=payloads.InboxPayload, query=InboxQuery)
    def get(self, request: Request) -> Response:
        notices = selectors.inbox(caller(request))
        if validated(InboxQuery, request.query_params)["unread"]:
            notices = selectors.unread(notices)
        listed = page(request, notices, payloads.notice_payloads, order="-created_at")
        return Response({**listed.data, **payloads.unread_payload(caller(request))})


class ReadView(APIView):
    @route("readNotices", "Mark notices as read", returns=payloads.UnreadPayload, body=ReadBody)
    def post(self, request: Request) -> Response:
        services.mark_read(player=caller(request), **validated(ReadBody, request.data))
        return Response(payloads.unread_payload(caller(request)))


class EmailView(APIView):
    @route("getNoticeSettings", "Whether notices are e-mailed to you", returns=payloads.EmailPayload)
    def get(self, request: Request) -> Response:
        return Response(payloads.email_payload(caller(request)))

    @route("updateNoticeSettings", "Ask for e-mail, or stop it", returns=payloads.EmailPayload, body=EmailBody)
    @refuses(Code.ACCOUNT_REQUIRED)
    def patch(self, request: Request) -> Response:
        services.choose_email(player=caller(request), wanted=validated(EmailBody, request.data)["email"])
        return Response(payloads.email_payload(caller(request)))


urlpatterns = [
    path("notices", InboxView.as_view()),
    path("notices/read", ReadView.as_view()),
    path("notices/settings", EmailView.as_view()),
]
