from django.core.management import call_command
from drf_spectacular.drainage import GENERATOR_STATS

from tests.routes.contract import document, faults
from wordgame.reference.document import json_parts, operations


def test_the_document_is_valid_and_made_without_a_warning(tmp_path):
    GENERATOR_STATS.reset()
    path = tmp_path / "schema.json"
    call_command("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json", file=path)
    assert '"openapi": "3.1.0"' in path.read_text()


def test_every_operation_has_its_own_id_a_summary_and_a_section():
    described = [operation for _, _, operation in operations(document())]
    assert len({operation["operationId"] for operation in described}) == len(described)
    assert [each["operationId"] for each in described if not (each["summary"] and each.get("tags"))] == []


def test_every_body_and_success_has_an_example_and_every_example_fits():
    wrong = {}
    for _, _, operation in operations(document()):
        for key, part in json_parts(operation).items():
            if "example" in part:
                wrong[operation["operationId"], key] = faults(part["example"], part)
            elif key == "request" or key.startswith("2"):
                wrong[operation["operationId"], key] = ["no example"]
    assert {place: found for place, found in wrong.items() if found} == {}, "Run `make examples`."


def test_bodies_and_answers_refer_to_named_components():
    parts = [part for _, _, operation in operations(document()) for part in json_parts(operation).values()]
    assert [part["schema"] for part in parts if "properties" in part["schema"]] == []
