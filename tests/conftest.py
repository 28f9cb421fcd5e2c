from datetime import UTC, datetime, timedelta

import pytest
from django.core.cache import cache
from hypothesis import settings

from tests.support.players import make_player
from tests.support.servers import running_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def ada(db):
    return make_player("ada")


@pytest.fixture
def bo(db):
    return make_player("bo")


@pytest.fixture
def cy(db):
    return make_player("cy")


@pytest.fixture
def passes(time_machine):
    """Stops the clock; `passes(seconds=3)` moves it on."""
    time_machine.move_to(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False)
    return lambda **duration: time_machine.shift(timedelta(**duration))


@pytest.fixture(scope="session")
def server():
    """One real server on SQLite, shared by the tests that talk to it."""
    with running_server() as started:
        yield started
