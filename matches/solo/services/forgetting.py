from collections.abc import Collection

from economy import services as economy
from matches.solo.models import Game, Unlock


def forget(*, player_ids: Collection[int]) -> None:
    """Deletes the players' Solo games, coins and streak. Friends keep the games they played from a link."""
    Game.objects.filter(player_id__in=player_ids).delete()
    Unlock.objects.filter(player_id__in=player_ids).delete()
    economy.forget(player_ids=player_ids)
