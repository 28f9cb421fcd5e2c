"""Describes each route of the API from its `@route`, its `@refuses` and its view's permissions."""

from http import HTTPStatus
from types import SimpleNamespace
from typing import Annotated, Any, NotRequired, TypedDict

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

from accounts.sanctions.payloads import SanctionPayload
from wordgame.core.api import Route
from wordgame.core.refusals import CODES_BY_STATUS, Code
from wordgame.reference.components import Schema, list_of, name_of, schema_of

# In the order of the page. A route is under the first whose module, or start of a module's path, holds its view.
SECTIONS = {
    "Signing in": ["accounts.api", "accounts.tokens"],
    "You": ["wordgame.me", "accounts.privacy", "accounts.sanctions", "economy"],
    "Solo": ["matches.solo"],
    "Ranked": ["matches.pairing", "matches.ratings"],
    "Matches": ["matches.play", "matches.bots", "matches.my_games"],
    "Friends": ["matches.friends"],
    "Watching and reviews": ["matches.watching", "matches.reviews"],
    "Players": ["accounts.social", "matches.profiles"],
    "Notices": ["accounts.notices"],
    "Reports": ["moderation"],
    "Clubs": ["clubs"],
}
CURSOR = {"name": "cursor", "in": "query", "schema": {"type": "string"}, "description": "As found in `next`."}
IF_NONE_MATCH = {"name": "If-None-Match", "in": "header", "schema": {"type": "string"}, "description": "An `ETag`."}


class ErrorPayload(TypedDict):
    code: Code
    detail: Annotated[str, "A sentence for the player."]
    fields: NotRequired[Annotated[dict[str, list[str]], "What is wrong with each input at fault."]]
    sanction: NotRequired[Annotated[SanctionPayload, "With `sanctioned`."]]


def as_json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


class FileField(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    """Files are only ever sent to us. Left alone, they would be described as the URL that a stored one has."""

    target_class = serializers.FileField

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> Schema:
        return {"type": "string", "format": "binary"}


class Operation(AutoSchema):
    def get_operation(self, *args: Any) -> Schema | None:
        operation = super().get_operation(*args)
        handler = getattr(self.view, self.method.lower())
        if operation is None:
            return None
        route: Route = handler.route
        parameters = operation.setdefault("parameters", [])
        paged = route.many or "next" in getattr(route.returns, "__annotations__", ())
        if paged and all(each["name"] != "cursor" for each in parameters):
            parameters.append(CURSOR)
        codes = {*self._usual_codes(operation), *getattr(self.view, "refuses", ()), *getattr(handler, "refuses", ())}
        operation["responses"] = self._successes(route) | self._refusals(codes)
        if self.method == "GET":
            parameters.append(IF_NONE_MATCH)
        return operation

    def get_tags(self) -> list[str]:
        module = type(self.view).__module__
        return [section for section, starts in SECTIONS.items() if module.startswith(tuple(starts))][:1]

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return name_of(type(serializer))

    def get_auth(self) -> list[Schema]:
        stranger: Any = SimpleNamespace(method=self.method, user=None)  # as much of a request as a permission reads
        open_to_all = all(each.has_permission(stranger, self.view) for each in self.view.get_permissions())
        return [*(each for each in super().get_auth() if each), *([{}] if open_to_all else [])]

    def _usual_codes(self, operation: Schema) -> list[Code]:
        places = {each["in"] for each in operation["parameters"]}
        applies = {
            Code.INVALID: "requestBody" in operation or "query" in places,
            Code.NOT_AUTHENTICATED: {} not in operation["security"],
            Code.SANCTIONED: self.view.authentication_classes and not getattr(self.view, "open_to_suspended", False),
            Code.NOT_FOUND: "path" in places,
            Code.TOO_LARGE: "requestBody" in operation,
            Code.RATE_LIMITED: self.method != "GET",
            Code.UNAVAILABLE: True,
        }
        return [code for code, does in applies.items() if does]

    def _successes(self, route: Route) -> Schema:
        status, *repeats = route.statuses
        answer: Schema = {"description": HTTPStatus(status).phrase}
        if route.returns is bytes:
            answer["content"] = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
        elif route.returns:
            answer |= as_json((list_of if route.many else schema_of)(route.returns, self.registry))
        answers = {str(status): answer} | {
            str(each): {**answer, "description": "It exists already."} for each in repeats
        }
        if self.method == "GET":
            answer["headers"] = {"ETag": {"schema": {"type": "string"}}}
            answers["304"] = {"description": "Nothing has changed, except for running clocks."}
        return answers

    def _refusals(self, codes: set[Code]) -> Schema:
        refusals: Schema = {}
        for status, all_codes in CODES_BY_STATUS.items():
            if found := [code.value for code in all_codes if code in codes]:
                error = as_json(schema_of(ErrorPayload, self.registry))
                refusals[str(status)] = {"description": ", ".join(f"`{code}`" for code in found), **error}
                refusals[str(status)]["x-codes"] = found
                if Code.RATE_LIMITED in found or Code.UNAVAILABLE in found:
                    wait = {"schema": {"type": "integer"}, "description": "Seconds."}
                    refusals[str(status)]["headers"] = {"Retry-After": wait}
        return refusals
