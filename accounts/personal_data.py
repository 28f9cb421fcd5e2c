from collections.abc import Collection

from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import make_password
from django.db.models import Value
from django.db.models.functions import Concat

from accounts.models import Session, User
from accounts.privacy.registry import erases, exports


@exports("account")
def account(player: User) -> dict[str, object]:
    addresses = EmailAddress.objects.filter(user=player).values_list("email", flat=True)
    return {
        "id": player.public_id,
        "name": player.name,
        "guest": player.is_guest,
        "emails": sorted({player.email, *addresses} - {""}),
        "public": player.public,
        "time_zone": player.time_zone,
        "joined_at": player.joined_at,
        "signed_in_at": player.last_login,
        "seen_on": player.seen_on,
    }


@erases
def erase(player_ids: Collection[int]) -> None:
    players = User.objects.filter(pk__in=player_ids)
    # A guest's name says nothing already. Nobody can choose a name with a space, so this one is free.
    players.filter(is_guest=False).update(username=Concat(Value("Deleted "), "public_id"))
    players.update(
        email="",
        password=make_password(None),
        time_zone="UTC",
        last_login=None,
        public=False,
        is_active=False,
        is_staff=False,
        is_superuser=False,
    )
    EmailAddress.objects.filter(user__in=player_ids).delete()
    Session.objects.filter(user__in=player_ids).delete()
