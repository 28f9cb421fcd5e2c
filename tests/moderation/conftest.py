import pytest

from matches.words import lists
from tests.support.moderators import Moderator, make_moderator
from tests.support.players import make_player


@pytest.fixture
def mo(db):
    return Moderator(make_moderator())


@pytest.fixture
def root(db):
    return Moderator(make_player("root", is_staff=True, is_superuser=True))


@pytest.fixture(autouse=True)
def _committed_lists_afterwards():
    yield
    lists.override(accept=frozenset(), withdraw=frozenset())
