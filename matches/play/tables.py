"""A match together with who plays it: the immutable value that the rest of this app passes around."""

from typing import NamedTuple

from accounts.models import User
from matches.rules.match import Command, Match
from matches.rules.options import Options
from matches.rules.puzzles import Row


class Player(NamedTuple):
    user_id: int | None
    name: str
    guest: bool = False
    bot: int | None = None
    rating: int | None = None
    rating_change: int | None = None
    opened: bool = False
    seat_pk: int | None = None  # only once read back from the database


def as_player(user: User, *, rating: int | None = None) -> Player:
    return Player(user.pk, user.name, user.is_guest, rating=rating)


class Rematch(NamedTuple):
    id: str
    asked_by: int | None  # a user id
    begun: bool


class Table(NamedTuple):
    pk: int
    id: str
    pool: str | None
    options: Options
    players: tuple[Player | None, ...]  # by seat; a seat may be kept for a player who has not taken it yet
    state: Match
    lobby: bool = False
    creator_id: int | None = None
    previous_id: str | None = None
    rematch: Rematch | None = None
    fault: str = ""  # how the record differs from its replay
    voided: bool = False
    stuck: bool = False  # stored as open, but its log can't be replayed to go on
    origin: str = ""  # lets a listener tell its own matches without a query; a rematch inherits it

    @property
    def user_ids(self) -> list[int]:
        """The people, not bots, who have a seat or for whom one is kept."""
        return [player.user_id for player in self.players if player and player.user_id]

    def seat_of(self, user_id: int | None) -> int | None:
        """The seat that this player has taken, or that is kept for them."""
        for seat, player in enumerate(self.players):
            if player and user_id is not None and player.user_id == user_id:
                return seat
        return None

    def player(self, seat: int) -> Player:
        player = self.players[seat]
        if player is None:
            raise LookupError(f"Seat {seat} of {self.id} is empty.")
        return player


class Change(NamedTuple):
    """One command, and the table on both sides of it."""

    before: Table
    command: Command
    after: Table


def guessed_row(before: Match, after: Match) -> Row:
    """The row that a guess added, also when it went on to open a new puzzle."""
    return after.puzzles[len(before.puzzles) - 1].rows[-1]
