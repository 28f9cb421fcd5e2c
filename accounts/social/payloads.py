from collections.abc import Collection
from typing import TypedDict

from accounts.models import User
from accounts.social import selectors


class PlayerPayload(TypedDict):
    """`following` and `blocked` are the viewer's choices. Nobody is told the other player's."""

    name: str
    public: bool
    you: bool
    following: bool
    blocked: bool


def player_payloads(players: Collection[User], *, viewer: User | None) -> list[PlayerPayload]:
    following, blocked = selectors.ties(viewer, players)
    return [
        {
            "name": player.name,
            "public": player.public,
            "you": player == viewer,
            "following": player.pk in following,
            "blocked": player.pk in blocked,
        }
        for player in players
    ]


def player_payload(player: User, *, viewer: User | None) -> PlayerPayload:
    return player_payloads([player], viewer=viewer)[0]
