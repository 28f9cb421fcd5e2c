"""Who may take a new ticket."""

from collections.abc import Collection
from math import ceil

from accounts.models import utc_today
from accounts.sanctions.checks import Sanctioned
from accounts.sanctions.selectors import keeping_from_ranked
from accounts.services import account_closed, closed_among
from matches.pairing.models import Ticket
from matches.play import selectors as matches
from matches.rules import pairing
from matches.rules.clocks import MINUTE
from matches.rules.match import Status
from matches.rules.pools import Pool
from wordgame.core.refusals import Code, Refusal


class Eligibility:
    """Reads what it needs for a whole batch of players at once."""

    def __init__(self, user_ids: Collection[int], now: int) -> None:
        self._now = now
        # The longest sanction comes first, and is the one to name.
        self._sanctions = {each.player_id: each for each in reversed(keeping_from_ranked().filter(player__in=user_ids))}
        self._closed = closed_among(user_ids)  # deleting an account holds the queue's lock too
        self._playing = matches.playing_ranked_live(user_ids)
        self._aborts = matches.ranked_aborts(user_ids, since=now - pairing.ABORTS_WINDOW_MS - pairing.BARRED_FOR_MS)

    def ticket_in_play(self, user_id: int, pool: Pool) -> Ticket | None:
        """The ticket that gave them the live match that they are playing in this pool."""
        if not pool.clock.live or user_id not in self._playing:
            return None
        paired = Ticket.objects.filter(user=user_id, pool=pool.id, status=Ticket.Status.PAIRED)
        return paired.filter(match__status=Status.ACTIVE).select_related("match").first()

    def refusal(self, user_id: int, pool: Pool) -> Refusal | None:
        if user_id in self._closed:
            return account_closed()
        if user_id in self._sanctions:
            return Sanctioned(self._sanctions[user_id])
        if pool.clock.live and user_id in self._playing:
            return Refusal(Code.NOT_ALLOWED_NOW, "Finish your live match first.")
        until = pairing.barred_until(self._aborts[user_id])
        if until and self._now < until:
            wait = ceil((until - self._now) / MINUTE)
            return Refusal(Code.NOT_ALLOWED_NOW, f"After three aborts in an hour, the queue opens again in {wait} min.")
        if pool.daily:
            today = Ticket.objects.filter(user=user_id, status=Ticket.Status.PAIRED, day=utc_today(), pool=pool.id)
            if today.exclude(match__status=Status.ABORTED).exists():
                return Refusal(Code.NOT_ALLOWED_NOW, "You have played this ranked Daily. The next opens at 00:00 UTC.")
        return None
