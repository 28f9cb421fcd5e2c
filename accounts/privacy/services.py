from collections.abc import Collection

from django.db import transaction

from accounts import online
from accounts.models import User
from accounts.privacy.registry import parts
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import invalid

PASSWORD_TRIES = Limit("tries at the password", 10, 300)


def delete_account(*, player: User, password: str = "") -> None:
    """At the player's own request. A guest has no password."""
    if not player.is_guest:
        PASSWORD_TRIES.spend(player.pk)
        # The sign-up page keeps spaces at the ends of a password, and the API for apps drops them.
        if not any(map(player.check_password, {password, password.strip()})):
            raise invalid("password", "That is not your password." if password else "Enter your password.")
    anonymise(player_ids=[player.pk])
    # Again, for what other requests stored meanwhile. From here on `acting_player` refuses them.
    anonymise(player_ids=[player.pk])


def anonymise(*, player_ids: Collection[int]) -> None:
    """Leaves nameless rows for opponents' games to point at. If it fails midway, running it again finishes it."""
    for wind_up in parts().wind_ups:
        wind_up(player_ids)
    with transaction.atomic():
        for erase in parts().erasures:
            erase(player_ids)
        online.disconnect(player_ids)
