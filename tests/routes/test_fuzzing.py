"""Schemathesis, seeded, as the owner of a real world. Made-up ids and bodies would stop at 404 and 400, so most cases
get real ids, and every other body is a working one with one generated field in it."""

import itertools
from collections import defaultdict
from urllib.parse import parse_qsl

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.routes import contract
from tests.routes.entries import ENTRIES
from tests.routes.world import undone

pytestmark = pytest.mark.django_db

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
CONFIG = {"seed": 7, "generation": {"deterministic": True}, "phases": {"coverage": {"unexpected-methods": []}}}

schema = schemathesis.openapi.from_dict(contract.document(), config=schemathesis.Config.from_dict(CONFIG))
django = WSGIHandler()
# The client in this process has no address, and can't unzip.
schema.app = lambda environ, start: django({**environ, "REMOTE_ADDR": "127.0.0.1", "HTTP_ACCEPT_ENCODING": ""}, start)
turns = defaultdict(itertools.count)


@pytest.fixture(scope="module")
def samples(world):
    """By operation, a request that works. Like Django's test client, this keeps the connection across requests."""
    found = {}
    for entry in sorted(ENTRIES, key=lambda entry: entry.statuses["owner"]):
        operation, ids = entry.operation(world)
        if operation:
            query = dict(parse_qsl(entry.url(world).partition("?")[2]))
            found.setdefault(operation["operationId"], (entry, ids, query))
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield found
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


@pytest.fixture(autouse=True)
def _no_rate_limits(settings):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False


def call(case, token):
    with undone():
        response = case.call(base_url="http://localhost", headers={"X-Session-Token": token})
    case.validate_response(response, checks=CHECKS)
    return response


@schema.parametrize()
@settings(max_examples=12, phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck))
def test_no_request_gets_a_500_or_an_answer_that_departs_from_the_schema(case, world, samples):
    operation = case.operation.definition.raw
    entry, ids, query = samples[operation["operationId"]]
    turn, body = next(turns[operation["operationId"]]), entry.body(world)
    role = "owner" if entry.statuses["owner"] != 409 else "guest"
    if turn == 0:
        working = case.operation.Case(path_parameters=ids, query=query, **entry.case_body(world))
        assert call(working, world.tokens[role]).status_code == entry.statuses[role]
    if turn % 4:
        case.path_parameters = dict(ids)
    if turn % 2 and body and isinstance(case.body, dict) and case.body:
        field = sorted(case.body)[turn // 2 % len(case.body)]
        case.body = {**body, field: case.body[field]}
    response = call(case, world.tokens[role])
    if case.method.upper() == entry.method and response.status_code != 304:
        contract.check_answer(operation, response.status_code, response.content)
