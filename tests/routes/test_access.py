from base64 import b64encode

import pytest
from django.core.cache import cache
from django.urls import resolve

from tests.routes import contract
from tests.routes.entries import ENTRIES, client_of, routes
from tests.routes.test_admin import is_of_a_list
from tests.routes.world import undone
from wordgame.reference.document import operations

pytestmark = pytest.mark.django_db


def test_every_route_and_page_has_an_entry(world):
    walked = {resolve(entry.url(world).partition("?")[0]).route for entry in ENTRIES}
    assert [route for route in routes() if route not in walked and not is_of_a_list(route)] == [], "See access.txt."


def test_every_method_of_the_api_has_an_entry(world):
    walked = [entry.operation(world)[0] for entry in ENTRIES]
    described = operations({**contract.document(), "webhooks": {}})
    assert [f"{method} {path}" for method, path, operation in described if operation not in walked] == []


@pytest.mark.parametrize("entry", ENTRIES, ids=str)
def test_each_role_gets_what_access_txt_says(world, entry):
    answers = {}
    for role in entry.statuses:
        with undone():
            answers[role] = entry.send(world, role)
    cache.clear()
    assert {role: answer.status_code for role, answer in answers.items()} == entry.statuses, answers["owner"].text[:300]

    for role, answer in answers.items():
        assert world.tokens["owner"] not in answer.text
        assert role == "owner" or entry.address.endswith(("/login", "/schema")) or world.owner.email not in answer.text

    operation, ids = entry.operation(world)
    if operation:
        for answer in (answers["owner"], *answers.values()):
            contract.check_answer(operation, answer.status_code, answer.content)
            if answer.get("Content-Type") == "application/json":
                contract.record(operation, str(answer.status_code), answer.json())
        contract.record(operation, "request", entry.body(world))
        contract.record(operation, "parameters", ids)


@pytest.mark.parametrize("entry", [each for each in ENTRIES if each.for_apps and each.method == "GET"], ids=str)
def test_a_damaged_cursor_or_id_is_refused_and_never_a_fault(world, entry):
    """The kinds of damage that a generator is unlikely to hit upon."""
    client, path = client_of(world, "owner", as_app=True), entry.url(world).partition("?")[0]
    for position in (b"p=junk", b"p=%00", b"p=" + b"9" * 30):
        assert client.get(path, {"cursor": b64encode(position)}).status_code < 500
    for value in entry.operation(world)[1].values():
        for damaged in ("%00", "9" * 30):
            assert client.get(damaged.join(path.rsplit(value, 1))).status_code == 404
