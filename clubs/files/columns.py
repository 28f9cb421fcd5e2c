"""What each column of a file can mean."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    IGNORED = "ignored"
    DATE = "date"
    PLAYER_1 = "player_1"
    PLAYER_2 = "player_2"
    PLAYER_3 = "player_3"
    PLAYER_4 = "player_4"
    SCORE_1 = "score_1"
    SCORE_2 = "score_2"
    SCORE_3 = "score_3"
    SCORE_4 = "score_4"
    RESULT = "result"
    WINNER = "winner"
    LOSER = "loser"
    DRAW = "draw"
    STARTING_RATING = "starting_rating"
    GAMES_ALREADY_PLAYED = "games_already_played"
    PEAK_RATING = "peak_rating"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


PLAYERS = (Role.PLAYER_1, Role.PLAYER_2, Role.PLAYER_3, Role.PLAYER_4)
SCORES = (Role.SCORE_1, Role.SCORE_2, Role.SCORE_3, Role.SCORE_4)


class Column(NamedTuple):
    heading: str
    role: Role
    examples: list[str]


def seat_columns(roles: Sequence[Role]) -> list[int]:
    """The columns that name a game's players, in seat order. A winner and losers take the seats in that order."""
    if Role.PLAYER_1 in roles:
        return [roles.index(role) for role in PLAYERS if role in roles]
    return [column for wanted in (Role.WINNER, Role.LOSER) for column, role in enumerate(roles) if role is wanted]


def fault(roles: Sequence[Role]) -> str | None:
    """Why games can't be read from columns with these roles."""
    for role in Role:
        if role is not Role.IGNORED and roles.count(role) > (3 if role is Role.LOSER else 1):
            return f"Too many columns are marked “{role.label}”."
    players = [role for role in PLAYERS if role in roles]
    for role, expected in zip(players, PLAYERS, strict=False):
        if role is not expected:
            return f"There is a column for “{role.label}” but none for “{expected.label}”."
    seats = len(seat_columns(roles))
    if len(players) == 1 and Role.STARTING_RATING in roles:
        return None
    if seats < 2 or not (players or Role.WINNER in roles):
        return "Each game needs its own row, with a column for each player or for the winner and the loser."
    for role in SCORES[seats:]:
        if role in roles:
            return f"There is a column for “{role.label}” but none for that player."
    if not {Role.RESULT, Role.WINNER, *SCORES} & set(roles):
        return "No column was recognised as the result, the winner or the players' scores."
    return None
