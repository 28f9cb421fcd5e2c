from collections.abc import Collection, Iterator
from functools import partial

from accounts.models import User
from accounts.privacy.registry import exports, winds_up
from matches.play import selectors, services
from matches.play.decisions import Intent, decide
from matches.play.models import Seat
from matches.play.payloads import match_payload
from matches.play.tables import Change, Table
from matches.rules.match import Kind
from wordgame.core import clock
from wordgame.core.batching import in_batches

BATCH = 200


@exports("matches")
def matches(player: User) -> Iterator[dict[str, object]]:
    """As the API shows them, so with no answer of an open puzzle."""
    began = dict(selectors.seats_of(player).values_list("match_id", "match__created_at"))
    pks, now = sorted(began), clock.now()
    for batch in in_batches(pks, BATCH):
        for table in selectors.tables(batch):
            yield {"created_at": began[table.pk], **match_payload(table, user_id=player.pk, now=now)}


@winds_up
def leave_matches(player_ids: Collection[int]) -> None:
    seats = Seat.objects.filter(user__in=player_ids, outcome=Seat.Outcome.OPEN)
    for match_id, seat in list(seats.values_list("match__public_id", "number")):
        now = clock.now()
        services.change_match(match_id, now, partial(_leaving, seat=seat, now=now))


def _leaving(table: Table, *, seat: int, now: int) -> Change | None:
    state = table.state
    if not state.is_open or state.seats[seat].left:
        return None
    return decide(table, seat, Intent(Kind.RESIGN if state.move else Kind.ABORT), now)
