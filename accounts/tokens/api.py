from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, token_sent
from accounts.tokens import selectors, services
from accounts.tokens.payloads import TokenPayload, token_payload
from wordgame.core.api import page, refuses, route
from wordgame.core.refusals import Code


class TokensView(APIView):
    open_to_suspended = True

    @route("listTokens", "Where you are signed in, latest used first", returns=TokenPayload, many=True)
    def get(self, request: Request) -> Response:
        tokens, current = selectors.tokens_of(caller(request)), token_sent(request)
        return page(
            request,
            tokens,
            lambda found: [token_payload(each, current=current) for each in found],
            order="-expire_date",
        )

    @route("revokeOtherTokens", "Sign out everywhere else", status=204)
    def delete(self, request: Request) -> Response:
        services.revoke_others(player=caller(request), keep=token_sent(request))
        return Response(status=204)


class TokenView(APIView):
    open_to_suspended = True

    @route("revokeToken", "Sign one device out, and close its sockets", status=204)
    @refuses(Code.ACCOUNT_REQUIRED)
    def delete(self, request: Request, token_id: str) -> Response:
        services.revoke(player=caller(request), wanted=token_id)
        return Response(status=204)


urlpatterns = [path("me/tokens", TokensView.as_view()), path("me/tokens/<slug:token_id>", TokenView.as_view())]
