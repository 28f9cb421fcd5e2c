import pytest
from django.core.cache import cache
from hypothesis import settings

from tests.support.players import make_player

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
