"""Completes what drf-spectacular finds in the views. `make examples` records examples.json from real requests."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordgame.reference.components import Schema
from wordgame.reference.operations import SECTIONS
from wordgame.reference.sign_in import sign_in_paths
from wordgame.reference.sockets import frames

EXAMPLES = Path(__file__).with_name("examples.json")
INTRODUCTION = """
Begin with `createGuest` or `signUp`, and give the token to **Authorize**. It is sent as `X-Session-Token`.

Ids are opaque. Durations are whole milliseconds, and instants RFC 3339 in UTC. A list gives the URL of its `next`
page, or null. Ignore the fields, values and frames that you don't know.
"""
ABOUT_SOCKETS = "Websocket frames, not HTTP requests: one JSON object each. Send the token on the handshake."


def complete(result: Schema, generator: Any, **unused: Any) -> Schema:
    result["paths"] = sign_in_paths(generator.registry) | result["paths"]
    result["webhooks"] = frames(generator.registry)
    result["components"] = generator.registry.build({})
    result["info"]["description"] = INTRODUCTION.strip()
    used = {tag for _, _, operation in operations(result) for tag in operation["tags"]}
    result["tags"] = [{"name": name} for name in SECTIONS if name in used]
    result["tags"].append({"name": "Sockets", "description": ABOUT_SOCKETS})
    document: Schema = json.loads(json.dumps(result))  # so that no two operations share a part
    examples = json.loads(EXAMPLES.read_text())
    for _, _, operation in operations(document):
        _illustrate(operation, examples.get(operation["operationId"], {}))
    return document


def operations(document: Schema) -> Iterator[tuple[str, str, Schema]]:
    """Each route's and each frame's method, path and description."""
    for path, methods in (document["paths"] | document["webhooks"]).items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def json_parts(operation: Schema) -> Schema:
    """The JSON that it takes, as `request`, and that it gives, by status."""
    parts = {"request": operation.get("requestBody", {}), **operation.get("responses", {})}
    return {key: found for key, part in parts.items() if (found := part.get("content", {}).get("application/json"))}


def _illustrate(operation: Schema, examples: Schema) -> None:
    for key, part in json_parts(operation).items():
        if key in examples:
            part["example"] = examples[key]
        elif key == "200" and "201" in examples:
            part["example"] = examples["201"]
        elif codes := operation.get("responses", {}).get(key, {}).get("x-codes"):
            part["example"] = {"code": codes[0], "detail": "A sentence for the player."}
    for parameter in operation.get("parameters", ()):
        if parameter["name"] in examples.get("parameters", ()):
            parameter["example"] = examples["parameters"][parameter["name"]]
