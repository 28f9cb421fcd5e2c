"""Everything a player, or the clock, can do to a match. Each reads the database afresh, decides, and commits."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from django.db import IntegrityError, transaction

from accounts.models import User
from matches.play import admission, presence, selectors
from matches.play.commits import Conflict, commit, commit_each
from matches.play.creation import Plan, create, in_random_order
from matches.play.decisions import Intent, decide, decide_join, dispute, overdue
from matches.play.models import Match, Seat
from matches.play.tables import Change, Player, Table, as_player
from matches.ratings.selectors import current_ratings
from matches.rules.clocks import CLOCKS, Clock
from matches.rules.match import Status
from matches.rules.options import Options
from matches.rules.pools import POOLS
from wordgame.core import clock as game_time
from wordgame.core.batching import in_batches
from wordgame.core.refusals import Code, Refusal

# A guess that arrived in time may still be on its way to the database; the sweep and viewers leave it this long.
SWEEP_DELAY_MS = 250
SWEEP_BATCH = 100


class Outcome(NamedTuple):
    table: Table
    changed: bool  # false for a repeat


def invite(*, player: User, options: Options, clock: Clock, seats: int = 2, lobby: bool = False) -> Table:
    """An unranked match that waits for whoever is given its id."""
    players = in_random_order(as_player(player), *[None] * (seats - 1))
    return create([Plan(options, clock, players, creator_id=player.pk, lobby=lobby)])[0]


@transaction.atomic
def play_bots(*, player: User, options: Options, clock: Clock, seats: int = 2, level: int) -> Table:
    """An unranked match that begins at once, with bots of one level in the other seats."""
    admission.check_room_for_bots(player)
    players = in_random_order(as_player(player), *[Player(None, "", bot=level)] * (seats - 1))
    return create([Plan(options, clock, selectors.with_bots_named(players), creator_id=player.pk)])[0]


def look(*, match_id: str, player: User | None) -> Table:
    """The match as it is now. For one of its players, this counts as being there."""
    now = game_time.now()
    table = change_match(match_id, now - SWEEP_DELAY_MS, lambda table: None).table
    if player:
        _note_visit(table, player, now)
    return table


def act(*, match_id: str, player: User, intent: Intent, now: int) -> Outcome:
    """`now` is when the command arrived."""

    def choose(table: Table) -> Change | None:
        _note_visit(table, player, now)
        return decide(table, table.seat_of(player.pk), intent, now)

    return change_match(match_id, now, choose)


def join(*, match_id: str, player: User) -> Table:
    now = game_time.now()

    def choose(table: Table) -> Change | None:
        if change := decide_join(table, as_player(player), now):
            admission.check_join(table, player, now)
        return change

    return change_match(match_id, now, choose).table


def rematch(*, match_id: str, player: User) -> Table:
    """Asks for the same players and options with the first seat rotated, or agrees if another player has asked."""
    table = selectors.table(match_id)
    if table.seat_of(player.pk) is None:
        raise Refusal(Code.FORBIDDEN, "You have no seat in this match.")
    if table.state.is_open or not all(seat.taken for seat in table.state.seats):
        raise Refusal(Code.NOT_ALLOWED_NOW, "A rematch follows a match that has been played.")
    if table.rematch:
        return join(match_id=table.rematch.id, player=player)
    admission.check_rematch(table, player)
    try:
        with transaction.atomic():
            if selectors.has_bots(table):
                admission.check_room_for_bots(player)
            return create([_rematch_plan(table, player)])[0]
    except IntegrityError:
        if selectors.table(match_id).rematch is None:
            raise
    return rematch(match_id=match_id, player=player)  # both asked at the same moment


def change_match(match_id: str, now: int, choose: Callable[[Table], Change | None]) -> Outcome:
    """Commits what `choose` makes of the stored match, choosing again if another command gets in first."""
    while True:
        table = selectors.table(match_id)
        try:
            # A timeout is a transaction of its own, so that refusing the late command doesn't undo it.
            if late := overdue(table, now):
                commit([late])
                continue
            change = choose(table)
            return Outcome(commit([change])[0].after, True) if change else Outcome(table, False)
        except Conflict:
            _dispute_if_overrun(table, now)


def expire_due(clocks: Collection[str] = tuple(CLOCKS)) -> None:
    """Ends the matches whose deadline has passed, with or without anyone connected."""
    now = game_time.now()
    due = Match.objects.filter(deadline__lte=now - SWEEP_DELAY_MS, clock__in=clocks).order_by("deadline")
    pks = list(due.values_list("pk", flat=True))
    for batch in in_batches(pks, SWEEP_BATCH):
        tables = selectors.tables(batch)
        if changes := [change for table in tables if (change := overdue(table, now))]:
            for change, stored in zip(changes, commit_each(changes), strict=True):
                if not stored:
                    _dispute_if_overrun(change.before, now)


def _dispute_if_overrun(table: Table, now: int) -> None:
    """A stray event holds the match's next version for good, so trying again would never end."""
    if stray := selectors.last_stray_version(table):
        with suppress(Conflict):
            commit([dispute(table, after=stray, now=now)])


def _note_visit(table: Table, player: User, now: int) -> None:
    seat = table.seat_of(player.pk)
    if seat is None or not table.state.is_open:
        return
    if table.state.setup.clock.live:
        presence.note_request((table.id, player.pk), now)
    matters = table.pool or selectors.has_bots(table)  # for a no-show, and for a bot that is to guess first
    if matters and table.state.status is Status.ACTIVE and not table.player(seat).opened:
        Seat.objects.filter(match=table.pk, number=seat).update(opened=True)


def _rematch_plan(table: Table, asker: User) -> Plan:
    # A ranked Daily is once a day, so its rematch is a friendly one.
    pool = table.pool if table.pool and not POOLS[table.pool].daily else None
    old = [table.player(seat) for seat in (*range(1, len(table.players)), 0)]
    ratings = current_ratings([player.user_id for player in old if player.user_id] if pool else [])
    players = tuple(
        Player(user_id, name, guest, bot, ratings[user_id, pool] if user_id and pool else None)
        for user_id, name, guest, bot, *_ in old
    )
    clock = table.state.setup.clock
    named = selectors.with_bots_named(players)
    return Plan(table.options, clock, named, pool, creator_id=asker.pk, previous=table, origin=table.origin)
