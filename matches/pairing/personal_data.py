from collections.abc import Collection, Iterator

from django.db import transaction

from accounts.models import User
from accounts.privacy.registry import erases, exports, winds_up
from matches.pairing.models import Ticket
from matches.pairing.services import LOCK
from wordgame.core import database


@exports("tickets")
def tickets(player: User) -> Iterator[object]:
    return player.tickets.order_by("pk").values("pool", "status", "day").iterator()


@erases  # again, for a ticket taken on another device meanwhile
@winds_up
@transaction.atomic
def drop_tickets(player_ids: Collection[int]) -> None:
    database.lock(LOCK)
    Ticket.objects.filter(user__in=player_ids).delete()
