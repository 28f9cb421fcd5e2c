"""Every change of a ticket's status holds one lock, so nobody is paired twice, in any pool, by any server."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Count

from accounts import online
from accounts.models import User, utc_today
from accounts.services import require_account
from accounts.social.selectors import blocked_pairs
from matches.pairing import selectors
from matches.pairing.eligibility import Eligibility
from matches.pairing.models import Ticket
from matches.play import listeners
from matches.play.creation import Plan, create, in_random_order
from matches.play.tables import Change, Player, Table
from matches.ratings.selectors import current_ratings
from matches.rules import pairing
from matches.rules.clocks import SECOND
from matches.rules.match import Kind, Status
from matches.rules.pools import POOLS, Pool
from wordgame.core import clock, database
from wordgame.core.batching import Batcher, in_batches
from wordgame.core.refusals import Refusal

LOCK = "pairing"
PAIRS_AT_ONCE = 500
TICKETS_KEPT = timedelta(days=7)


def enqueue(*, player: User, pool: Pool) -> tuple[Ticket, bool]:
    """The player's ticket for this pool, and whether it is new."""
    require_account(player, to="play ranked matches")
    return _arrive((player.pk, pool.id))


@transaction.atomic
def _admit(arrivals: Sequence[tuple[int, str]]) -> list[tuple[Ticket, bool] | Refusal]:
    """Each arrival is a user id and a pool's."""
    database.lock(LOCK)  # a sanction takes it too
    now, user_ids = clock.now(), {user_id for user_id, _ in arrivals}
    _cancel(selectors.lapsed(now))
    tickets = {(ticket.user_id, ticket.pool): ticket for ticket in selectors.waiting_of(user_ids)}
    eligibility = Eligibility(user_ids, now)
    answers: list[tuple[Ticket, bool] | Refusal] = []
    new = []
    for user_id, pool_id in arrivals:
        pool = POOLS[pool_id]
        if ticket := tickets.get((user_id, pool_id)) or eligibility.ticket_in_play(user_id, pool):
            answers.append((keep_alive(ticket) if ticket.pk else ticket, False))
        elif refusal := eligibility.refusal(user_id, pool):
            answers.append(refusal)
        else:
            lapses = now + pairing.LIVE_TICKET_LAPSES_MS if pool.clock.live else None
            ticket = tickets[user_id, pool_id] = Ticket(user_id=user_id, pool=pool_id, since=now, lapses=lapses)
            new.append(ticket)
            answers.append((ticket, True))
    database.insert_models(new)
    if new and _pair({ticket.pool for ticket in new}, now):
        selectors.refresh(tickets.values())
    return answers


_arrive = Batcher(_admit)


def _cancel(pks: Iterable[int]) -> None:
    database.update_rows(Ticket, ("status",), [(pk, Ticket.Status.CANCELLED.value) for pk in pks])


def keep_alive(ticket: Ticket) -> Ticket:
    if ticket.status == Ticket.Status.WAITING and ticket.lapses is not None:
        selectors.waiting().filter(pk=ticket.pk).update(lapses=clock.now() + pairing.LIVE_TICKET_LAPSES_MS)
    return ticket


@transaction.atomic
def cancel(*, player: User, ticket_id: str) -> Ticket:
    """A ticket that has been paired stays paired."""
    database.lock(LOCK)
    selectors.waiting().filter(user=player, public_id=ticket_id).update(status=Ticket.Status.CANCELLED)
    return selectors.own_ticket(player, ticket_id)


def cancel_all(*, player: User) -> None:
    """Joins its caller's transaction."""
    database.lock(LOCK)
    selectors.waiting().filter(user=player).update(status=Ticket.Status.CANCELLED)


def tend_queue() -> None:
    """A server's work each second: keeps its connected players' tickets, drops lapsed ones, pairs as ranges widen."""
    now = clock.now()
    live = selectors.waiting().filter(lapses__isnull=False).values_list("pk", "user_id")
    connected = [pk for pk, user_id in live if online.is_here(user_id)]
    crowded = selectors.waiting().values("pool").annotate(tickets=Count("pk")).filter(tickets__gt=1)
    pools = [row["pool"] for row in crowded]
    if connected or pools or selectors.lapsed(now):
        with transaction.atomic():
            database.lock(LOCK)
            # One second more, since the socket may close just before the next look.
            selectors.waiting().filter(pk__in=connected).update(lapses=now + pairing.LIVE_TICKET_LAPSES_MS + SECOND)
            _cancel(selectors.lapsed(now))
            _pair(pools, now)


def clear_old_tickets() -> None:
    old = Ticket.objects.filter(day__lt=utc_today() - TICKETS_KEPT).exclude(status=Ticket.Status.WAITING)
    old.exclude(match__status=Status.ACTIVE).delete()


def _pair(pools: Collection[str], now: int) -> int:
    """Returns the number of matches made. Cancel the lapsed tickets first."""
    rows = selectors.waiting_in(pools)
    if len(rows) < 2:
        return 0
    names = {user_id: name for _, user_id, _, _, name in rows}
    ratings = current_ratings(names)
    seekers = [pairing.Seeker(ratings[user_id, pool], since, pk, user_id, pool) for pk, user_id, pool, since, _ in rows]
    pairs = pairing.pair(seekers, now, blocked_pairs(names))
    for batch in in_batches(pairs, PAIRS_AT_ONCE):
        _seat(batch, names)
    return len(pairs)


def _seat(pairs: Sequence[tuple[pairing.Seeker, pairing.Seeker]], names: dict[int, str]) -> None:
    plans = []
    for seekers in pairs:
        pool = POOLS[seekers[0].pool]
        players = in_random_order(*(Player(each.player, names[each.player], rating=each.rating) for each in seekers))
        plans.append(Plan(pool.options, pool.clock, players, pool.id))
    tables = create(plans)
    paired = [(seeker, table) for seekers, table in zip(pairs, tables, strict=True) for seeker in seekers]
    rows = [(seeker.ticket, Ticket.Status.PAIRED.value, table.pk) for seeker, table in paired]
    database.update_rows(Ticket, ("status", "match_id"), rows)
    _withdraw_live_tickets(tables)


def _withdraw_live_tickets(started: Sequence[Table]) -> None:
    live = [table for table in started if table.pool and table.state.setup.clock.live]
    if players := [user_id for table in live for user_id in table.user_ids]:
        database.lock(LOCK)
        _cancel(ticket.pk for ticket in selectors.waiting_of(players) if ticket.lapses is not None)


def _on_change(changes: Sequence[Change]) -> None:
    """A ranked match can also start by a join: a rematch or a challenge."""
    _withdraw_live_tickets([after for _, command, after in changes if command.kind is Kind.JOIN])


listeners.on_change.append(_on_change)
