"""Nothing is erased: opponents' ratings were worked out from these rows."""

from collections.abc import Iterator

from django.db.models import F

from accounts.models import User
from accounts.privacy.registry import exports


@exports("ratings")
def ratings(player: User) -> Iterator[object]:
    return player.ratings.order_by("pool").values("pool", "rating", "peak", "games", "played_at").iterator()


@exports("rating_ledger")
def ledger(player: User) -> Iterator[object]:
    columns = ("created_at", "kind", "pool", "before", "after", "change", "expected", "k")
    yield from player.rating_entries.order_by("pk").values(*columns, in_match=F("match__public_id")).iterator()
