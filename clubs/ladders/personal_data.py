from collections.abc import Collection, Iterator

from django.db.models import Q

from accounts.models import User
from accounts.privacy.registry import erases, exports
from clubs.ladders import selectors, storage, times
from clubs.ladders.models import PLAYER_COLUMNS, Player
from clubs.ladders.services import forget_names


@exports("club_games")
def club_games(player: User) -> Iterator[object]:
    for own in Player.objects.filter(user=player, ladder__deleted=False).select_related("ladder__club"):
        ladder = own.ladder
        spellings = selectors.spellings(own)
        seated = Q(*((f"{column}__in", spellings) for column in PLAYER_COLUMNS), _connector=Q.OR)
        names = dict(ladder.players.values_list("pk", "name"))
        for game in sorted(
            map(storage.as_played, storage.games(ladder).filter(seated).values_list(*storage.GAME_FIELDS))
        ):
            yield {
                "club": ladder.club.name,
                "ladder": ladder.name,
                "date": times.day_text(game.played),
                "players": [names[pk] for pk in game.players],
                "scores": game.scores,
            }


@erases
def erase(player_ids: Collection[int]) -> None:
    forget_names(user_ids=player_ids)
