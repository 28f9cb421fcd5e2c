from datetime import date
from typing import Annotated, TypedDict

from accounts.models import User
from economy.rules import level_starts_at
from economy.selectors import standing


class MePayload(TypedDict):
    id: str
    name: str
    guest: bool
    time_zone: Annotated[str, "Set it before the first Daily: until then the date is UTC's."]
    today: date
    public: bool
    coins: int
    xp: int
    level: int
    level_starts_at: Annotated[int, "In XP."]
    next_level_at: Annotated[int, "In XP."]
    streak: int
    best_streak: int


def me_payload(player: User) -> MePayload:
    stands = standing(player)
    return {
        "id": player.public_id,
        "name": player.name,
        "guest": player.is_guest,
        "time_zone": player.time_zone,
        "today": stands.today,
        "public": player.public,
        "coins": stands.coins,
        "xp": stands.xp,
        "level": stands.level,
        "level_starts_at": level_starts_at(stands.level),
        "next_level_at": level_starts_at(stands.level + 1),
        "streak": stands.streak,
        "best_streak": stands.best_streak,
    }
