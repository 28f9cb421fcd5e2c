from collections.abc import Collection

from django.db.models import F

from accounts.models import User
from accounts.privacy.registry import erases, exports
from clubs.results.models import Result


@exports("club_results")
def club_results(player: User) -> list[object]:
    reported = Result.objects.filter(reporter=player).order_by("pk")
    return list(reported.values("created_at", "status", ladder_name=F("ladder__name")))


@erases
def erase(player_ids: Collection[int]) -> None:
    Result.objects.filter(reporter__in=player_ids, status=Result.Status.WAITING).delete()
