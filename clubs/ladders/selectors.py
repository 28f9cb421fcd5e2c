from collections.abc import Callable, Iterable
from typing import TypeVar

from django.db.models import QuerySet

from accounts.models import User
from clubs.files import name_key
from clubs.ladders import storage
from clubs.ladders.book import Played
from clubs.ladders.models import Ladder, Player
from clubs.membership.models import Club
from clubs.membership.selectors import Access, access_to
from wordgame.core.refusals import Code, Refusal

T = TypeVar("T")


def ladders_of(club: Club) -> QuerySet[Ladder]:
    return club.ladders.filter(deleted=False).order_by("pk")


def open_ladder(ladder_id: str, user: User | None) -> tuple[Access, Ladder]:
    ladder = Ladder.objects.select_related("club").filter(public_id=ladder_id, deleted=False).first()
    access = access_to(ladder.club if ladder else None, user, what="ladder")
    assert ladder is not None
    return access, ladder


def consistently(ladder: Ladder, read: Callable[[], T]) -> T:
    """Reads again if a new edition came out meanwhile. A transaction would take SQLite's write lock."""
    while True:
        unchanged = Ladder.objects.filter(pk=ladder.pk, edition=ladder.edition)
        try:
            found = read()
        except (LookupError, ValueError):  # a game from one edition met the steps of another
            if unchanged.exists():
                raise
        else:
            if unchanged.exists():
                return found
        ladder.refresh_from_db()


def players(ladder: Ladder) -> QuerySet[Player]:
    """Those in the standings."""
    return Player.objects.filter(ladder=ladder, listed=True, merged_into=None)


def player(ladder: Ladder, player_id: str) -> Player:
    found = players(ladder).select_related("user").filter(public_id=player_id).first()
    if found is None:
        raise Refusal(Code.NOT_FOUND, "There is no such player on this ladder.")
    return found


def player_named(ladder: Ladder, name: str) -> Player | None:
    found = ladder.players.select_related("merged_into").filter(key=name_key(name), listed=True).first()
    return found and (found.merged_into or found)


def resolved(player_ids: Iterable[int]) -> dict[int, Player]:
    """The player that each id now stands for."""
    rows = Player.objects.filter(pk__in=set(player_ids)).select_related("merged_into")
    return {row.pk: row.merged_into or row for row in rows}


def spellings(player: Player) -> list[int]:
    """The player's own id, and those of the names merged into them."""
    return [player.pk, *Player.objects.filter(merged_into=player).values_list("pk", flat=True)]


def aliases(ladder: Ladder) -> dict[int, int]:
    return {pk: into for pk, into in ladder.players.exclude(merged_into=None).values_list("pk", "merged_into") if into}


def merged_history(ladder: Ladder) -> list[Played]:
    return unaliased(storage.history(ladder), aliases(ladder))


def unaliased(games: Iterable[Played], merged: dict[int, int]) -> list[Played]:
    stale = merged.keys()
    return [
        game if stale.isdisjoint(game.players) else game._replace(players=[merged.get(p, p) for p in game.players])
        for game in games
    ]


def game(ladder: Ladder, number: int) -> Played:
    row = storage.games(ladder).filter(number=number).values_list(*storage.GAME_FIELDS).first()
    if row is None:
        raise Refusal(Code.NOT_FOUND, "There is no such game on this ladder.")
    return storage.as_played(row)
