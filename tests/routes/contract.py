"""Holds real answers to the OpenAPI document and, under `make examples`, records them as its examples."""

import json
import os
import re
from functools import cache

from jsonschema import Draft202012Validator

from wordgame.reference import views
from wordgame.reference.document import EXAMPLES, json_parts, operations

LONGEST_LIST = 2


@cache
def document():
    return json.loads(views.document())


def operation_at(method, path):
    # The plainest path first, so that /dailies/today is not taken for a date.
    for template in sorted(document()["paths"], key=lambda template: template.count("{")):
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template.replace(".", r"\.")), path)
        if found and (operation := document()["paths"][template].get(method.lower())):
            return operation, found.groupdict()
    return None, {}


def faults(value, part):
    schema = {**part["schema"], "components": document()["components"]}
    validator = Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]


def check_answer(operation, status, content):
    described = operation["responses"].get(str(status))
    assert described, f"{operation['operationId']} doesn't list {status}: {content[:300]}"
    if part := json_parts(operation).get(str(status)):
        value = json.loads(content)
        assert faults(value, part) == []
        assert not re.search(rb'_at": ?"[^"]*\+00:00"', content), "An instant ends in Z."
        if "x-codes" in described:
            assert value["code"] in described["x-codes"], f"{operation['operationId']} needs @refuses for {value}"


def check_frame(frame, operation_id):
    (operation,) = (each for _, _, each in operations(document()) if each["operationId"] == operation_id)
    assert faults(frame, json_parts(operation)["request"]) == []
    record(operation, "request", frame)


def record(operation, key, value):
    """An example that still fits is kept, so that the file changes only when the API does."""
    part = json_parts(operation).get(key)
    if os.environ.get("RECORD_EXAMPLES") and (part or (key == "parameters" and value)):
        examples = json.loads(EXAMPLES.read_text())
        own = examples.setdefault(operation["operationId"], {})
        if key not in own or (part and faults(own[key], part)):
            own[key] = _shortened(value)
            lines = (f"{json.dumps(name)}: {json.dumps(examples[name])}" for name in sorted(examples))
            EXAMPLES.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _shortened(value):
    if not isinstance(value, dict):
        return value
    return {**value, "results": value["results"][:LONGEST_LIST]} if "results" in value else value
