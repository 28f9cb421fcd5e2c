"""The queue of writers. A turn that was not passed on would stop every other thread."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction

from economy.models import Wallet
from tests.support.players import make_player

pytestmark = pytest.mark.django_db(transaction=True)


def refused_statement():
    make_player("ada")


def refused_transaction():
    with transaction.atomic():
        make_player("ada")


def refused_commit():
    with transaction.atomic():
        Wallet.objects.create(player_id=-1)


def closed_midway():
    with transaction.atomic():
        make_player("cy")
        connection.close()


@pytest.mark.parametrize("ending", [refused_statement, refused_transaction, refused_commit, closed_midway])
def test_another_thread_can_write_however_a_write_ended(ending):
    make_player("ada")
    with suppress(IntegrityError):
        ending()
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(make_player, "bo").result().name == "bo"
        thread.submit(lambda: connection.close())
