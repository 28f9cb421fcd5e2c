from collections.abc import Collection, Iterator

from accounts.models import User
from accounts.privacy.registry import erases, exports
from matches.solo import selectors
from matches.solo.models import Game, Unlock
from matches.solo.payloads import GamePayload, game_payload


@exports("solo_games")
def games(player: User) -> Iterator[GamePayload]:
    """As the API shows them, so with no answer of an open puzzle."""
    return map(game_payload, selectors.games_of(player).order_by("pk").iterator())


@exports("unlocked_dailies")
def unlocks(player: User) -> Iterator[object]:
    return player.unlocks.order_by("date").values("date", "mode").iterator()


@erases
def erase(player_ids: Collection[int]) -> None:
    """Friends keep the games that they played from a link."""
    Game.objects.filter(player_id__in=player_ids).delete()
    Unlock.objects.filter(player_id__in=player_ids).delete()
