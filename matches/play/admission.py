"""Who may sit down with whom. An ordinary invitation is open to whoever holds its link, and costs no query here."""

from django.db.models import Exists, OuterRef

from accounts.models import User
from accounts.sanctions.checks import check_may_play_ranked
from accounts.social.selectors import blocked_pairs
from matches.play import presence, selectors
from matches.play.models import Seat
from matches.play.tables import Table
from matches.rules.match import Status
from wordgame.core import database
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code, Refusal

REMATCH_OFFERS = Limit("rematch offers", 3, 3600)  # by one player after one match
BOT_MATCHES_EACH = 20


def check_join(table: Table, player: User, now: int) -> None:
    """For a seat in the lobby, or one kept by a challenge or a rematch."""
    if not table.lobby and table.seat_of(player.pk) is None:
        return
    check_unblocked(player.pk, table.user_ids)
    if table.pool:
        check_may_play_ranked(player.pk, table.user_ids)
    host = table.seat_of(table.creator_id)
    if host is None or not table.state.setup.clock.live:
        return
    # A live match would begin unseen, and a ranked one would count as the absent player's abort.
    name = table.player(host).name
    if host_has_gone(table, now):
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{name} has left the table. You can sit down when they are back.")
    busy = selectors.playing_ranked_live(table.user_ids) if table.pool else set()
    if player.pk in busy:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Finish your live match first.")
    if table.creator_id in busy:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{name} is playing another live match. Try again when it is over.")


def host_has_gone(table: Table, now: int) -> bool:
    """Only a live table needs its host to be there."""
    place = (table.id, table.creator_id or 0)
    return table.state.setup.clock.live and not presence.is_waiting(place, since=table.state.since, now=now)


def check_rematch(table: Table, player: User) -> None:
    check_unblocked(player.pk, table.user_ids)
    REMATCH_OFFERS.spend(f"{table.id}:{player.pk}")


def check_room_for_bots(player: User) -> None:
    """Needs a transaction. A match that the player has left to the bots counts until they have finished it."""
    database.lock(f"bots:{player.pk}")
    with_bots = Exists(Seat.objects.filter(match=OuterRef("match"), bot__isnull=False))
    if selectors.seats_of(player, status=Status.ACTIVE).filter(with_bots).count() >= BOT_MATCHES_EACH:
        detail = f"You have {BOT_MATCHES_EACH} matches with bots going on. Finish one under My games first."
        raise Refusal(Code.NOT_ALLOWED_NOW, detail)


def check_unblocked(user_id: int, others: list[int]) -> None:
    # The same words whoever blocked whom.
    if kept_apart(user_id, others):
        raise Refusal(Code.FORBIDDEN, "You can't play with this player.")


def kept_apart(user_id: int, others: list[int]) -> set[int]:
    """Those of `others` who block this player, or whom this player blocks."""
    pairs = blocked_pairs([user_id, *others])
    return {other for other in others if (user_id, other) in pairs or (other, user_id) in pairs}
