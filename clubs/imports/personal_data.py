from collections.abc import Collection

from accounts.models import User
from accounts.privacy.registry import erases, exports
from clubs.imports.models import Upload


@exports("club_files")
def club_files(player: User) -> list[object]:
    return list(Upload.objects.filter(by=player).order_by("pk").values("name", "size", "created_at"))


@erases
def erase(player_ids: Collection[int]) -> None:
    """The games in a file are the club's."""
    Upload.objects.filter(by__in=player_ids).update(by=None)
