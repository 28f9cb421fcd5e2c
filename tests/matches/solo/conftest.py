import pytest

from tests.support.solo import Soloist, grant


@pytest.fixture
def poor(ada):
    return Soloist(ada)


@pytest.fixture
def rich(bo):
    grant(bo, 1000)
    return Soloist(bo)
