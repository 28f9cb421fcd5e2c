import pytest

from accounts.api import GUESTS
from tests.support.players import app, refusal


@pytest.mark.parametrize(
    ("body", "content_type", "expected"),
    [
        ("{", "application/json", (400, "invalid")),
        ("[]", "application/json", (400, "invalid")),
        ("[" * 50_000, "application/json", (400, "invalid")),
        (b"\xff\xfe\xfd", "application/json", (400, "invalid")),
        ("mode=og", "application/x-www-form-urlencoded", (400, "invalid")),
        (" " * 70_000, "application/json", (413, "too_large")),
    ],
    ids=range(6),
)
def test_a_bad_body_gets_the_apis_own_error(ada, body, content_type, expected):
    assert refusal(app(ada).post("/api/v1/matches", body, content_type=content_type)) == expected


def test_unknown_routes_and_methods_do_too(ada):
    assert refusal(app(ada).post("/api/v1/matches/")) == (404, "not_found")
    assert refusal(app(ada).put("/api/v1/matches")) == (405, "method_not_allowed")


def test_the_api_answers_json_whatever_is_asked(db):
    assert app().get("/api/v1/pools?format=xml", headers={"Accept": "text/html"}).json()["next"] is None


def test_the_schema_needs_no_sign_in(db):
    assert "/api/v1/matches/{match_id}/guesses" in app().get("/api/v1/schema").json()["paths"]


def test_a_forged_forwarding_header_does_not_lift_a_rate_limit(db, passes, monkeypatch):
    monkeypatch.setattr("accounts.api.GUESTS", GUESTS._replace(uses=2))
    responses = [app().post("/api/v1/guests", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [response.status_code for response in responses] == [201, 201, 429]
    assert (responses[2].json()["code"], responses[2]["Retry-After"]) == ("rate_limited", "3600")
    passes(hours=1)
    assert app().post("/api/v1/guests").status_code == 201
