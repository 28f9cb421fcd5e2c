"""Reading JSON from requests and frames."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework import negotiation, parsers
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from wordgame.core.refusals import Code, Refusal

MAX_JSON_BYTES = 64 * 1024


def json_object(text: str | bytes) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(Code.INVALID, "That is not valid JSON.") from error
    if not isinstance(value, dict):
        raise Refusal(Code.INVALID, "Send one JSON object.")
    return value


class JSONParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        body = stream.read(MAX_JSON_BYTES + 1)
        if len(body) > MAX_JSON_BYTES:
            raise Refusal(Code.TOO_LARGE, f"A request may hold {MAX_JSON_BYTES // 1024} KiB of JSON at most.")
        return json_object(body)


class AlwaysJSON(negotiation.DefaultContentNegotiation):
    """The API has one format, whatever `Accept` or `?format=` says."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
