"""Refusing what a sanction forbids."""

from collections.abc import Collection

from accounts.models import User
from accounts.sanctions import selectors
from accounts.sanctions.models import Sanction
from accounts.sanctions.payloads import sanction_payload
from wordgame.core.refusals import Code, Refusal


class Sanctioned(Refusal):
    def __init__(self, sanction: Sanction) -> None:
        super().__init__(Code.SANCTIONED, sanction.sentence)
        self.sanction = sanction

    def payload(self) -> dict[str, object]:
        return {**super().payload(), "sanction": sanction_payload(self.sanction)}


def check_not_suspended(player: User) -> None:
    if suspension := selectors.suspension_of(player):
        raise Sanctioned(suspension)


def check_may_play_ranked(player_id: int, others: Collection[int] = ()) -> None:
    """The asker learns why they themselves may not, and nothing of why an opponent may not."""
    sanctions = list(selectors.keeping_from_ranked().filter(player__in=[player_id, *others]))
    for sanction in sanctions:
        if sanction.player_id == player_id:
            raise Sanctioned(sanction)
    if sanctions:
        raise Refusal(Code.NOT_ALLOWED_NOW, "That player can't play ranked matches at the moment.")
