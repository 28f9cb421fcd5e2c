"""What reaches the log when things go wrong, and what the player gets."""

import io
import logging

import pytest
from django.db import IntegrityError, OperationalError, connection

from accounts.models import Session
from matches.play import listeners
from matches.play.commits import commit_each
from matches.play.decisions import Intent, decide
from matches.play.models import Event
from matches.rules.match import Kind
from tests.support.matches import friendly
from tests.support.players import app, browser, refusal, token_of
from wordgame.core import clock, middleware
from wordgame.core.logs import DiscreetFormatter


@pytest.fixture
def log():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(DiscreetFormatter())
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


def failing_with(error):
    def fail(*_):
        raise error

    return connection.execute_wrapper(fail)


def test_a_failed_request_is_logged_by_its_route_without_the_exceptions_text(ada, bo, log):
    game, client = friendly(ada, bo), browser(ada, raise_request_exception=False)
    with failing_with(ValueError(game.answer.upper())):
        assert client.get(game.url).status_code == 500
        assert client.get("/accounts/password/reset/key/1-SECRET/").status_code == 500
    assert "GET /api/v1/matches/<slug:match_id> failed" in log()
    assert "ValueError" in log()
    assert not [secret for secret in (game.id, game.answer.upper(), "SECRET") if secret in log()]


def test_a_database_error_is_logged_without_the_row_it_quotes(ada, log):
    token = token_of(ada)
    with pytest.raises(IntegrityError) as caught:
        Session.objects.create(pk=token, expire_date=ada.joined_at)
    logging.getLogger("a.library").error("It raised %r", caught.value, exc_info=caught.value)
    assert "It raised IntegrityError" in log()
    assert token not in log()


def test_a_refused_request_is_not_logged_with_its_path(db, log):
    assert app().post("/accounts/password/reset/key/1-SECRET/").status_code == 403
    assert log() == ""


def test_a_slow_request_is_logged_by_its_route(ada, bo, log, monkeypatch):
    monkeypatch.setattr(middleware, "SLOW_SECONDS", 0)
    app(ada).get(friendly(ada, bo).url)
    assert log().startswith("GET /api/v1/matches/<slug:match_id> took")


def test_a_dispute_and_a_failed_change_name_the_match_by_number(ada, bo, log, monkeypatch):
    disputed, broken = friendly(ada, bo), friendly(ada, bo)
    disputed.guess()
    Event.objects.filter(kind="guess").update(points=999)
    disputed.solve()
    monkeypatch.setattr(listeners, "on_change", [lambda changes: {}[changes[0].after.id]])
    commit_each([decide(broken.table, 0, Intent(Kind.ABORT), clock.now())])
    assert f"Match {disputed.table.pk} is disputed" in log()
    assert f"Match {broken.table.pk} could not be changed" in log()
    assert disputed.id not in log()
    assert broken.id not in log()


@pytest.mark.parametrize("path", ["/", "/leaderboards", "/accounts/login/", "/admin/", "/nowhere"])
def test_without_a_database_a_page_says_to_try_again_and_reloads_itself(ada, path):
    client = browser(ada, raise_request_exception=False)
    with failing_with(OperationalError("gone")):
        response = client.get(path)
    assert (response.status_code, response["Refresh"]) == (503, "3")
    assert "Try again shortly" in response.text


@pytest.mark.parametrize("path", ["/api/v1/me", "/_allauth/app/v1/auth/session"])
def test_without_a_database_the_api_says_to_try_again(ada, path):
    client = app(ada)
    client.raise_request_exception = False
    with failing_with(OperationalError("gone")):
        assert refusal(client.get(path)) == (503, "unavailable")
