"""Only PostgreSQL can deadlock, so this bites when the suite runs there."""

from threading import Event

import pytest

from accounts.privacy.services import anonymise
from matches.pairing import services as pairing
from moderation.services import sanctions
from tests.support.races import race


@pytest.mark.django_db(transaction=True)
def test_a_player_can_be_suspended_as_they_delete_their_account(mo, ada, monkeypatch):
    halfway, deleted, cancel_all = Event(), Event(), pairing.cancel_all

    def let_the_deletion_run(**arguments):
        halfway.set()
        deleted.wait(0.4)
        cancel_all(**arguments)

    def delete():
        halfway.wait(30)
        anonymise(player_ids=[ada.pk])
        deleted.set()

    monkeypatch.setattr(pairing, "cancel_all", let_the_deletion_run)
    race(delete, lambda: sanctions.impose(order=mo.order, player=ada, kind="suspension", until=None))
    ada.refresh_from_db()
    assert (ada.is_active, ada.is_suspended, ada.sanctions.get().reason) == (False, True, "")
