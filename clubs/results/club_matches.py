"""Matches played on this server that count for a ladder."""

from collections.abc import Sequence

from django.db import transaction

from clubs.ladders import storage, times
from clubs.ladders.models import Ladder, Revision
from clubs.ladders.services import player_of
from clubs.membership.models import Role
from clubs.membership.selectors import Access, member_named
from clubs.results.models import ClubMatch
from clubs.revisions import queue
from clubs.systems import SYSTEMS
from matches.play import listeners
from matches.play.admission import check_unblocked
from matches.play.creation import Plan, create, in_random_order
from matches.play.tables import Change, Table, as_player
from matches.rules.clocks import Clock
from matches.rules.options import Options
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code, Refusal, invalid

ORIGIN = "club"
MAX_UNANSWERED = 10
INVITATIONS = Limit("club matches", 60, 3600)


@transaction.atomic
def start(*, access: Access, ladder: Ladder, opponents: Sequence[str], options: Options, clock: Clock) -> Table:
    """An unranked match, with a seat kept for each opponent until they join."""
    host = access.require(Role.MEMBER)
    users = [host, *(member_named(access.club, name, field="opponents").user for name in opponents)]
    if len(set(users)) < len(users):
        raise invalid("opponents", "Name each opponent once, and not yourself.")
    SYSTEMS[ladder.system].check_seats(len(users))
    check_unblocked(host.pk, [user.pk for user in users])
    if ladder.matches.filter(match__creator=host, match__status="waiting").count() >= MAX_UNANSWERED:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{MAX_UNANSWERED} of your club matches are still waiting for players.")
    INVITATIONS.spend(host.pk)
    places = {user.pk: player_of(ladder=ladder, user=user).pk for user in users}
    plan = Plan(options, clock, in_random_order(*map(as_player, users)), creator_id=host.pk, origin=ORIGIN)
    (table,) = create([plan])
    ClubMatch.objects.create(match_id=table.pk, ladder=ladder, players=[places[pk] for pk in _users(table)])
    return table


def _users(table: Table) -> list[int]:
    return [table.player(seat).user_id or 0 for seat in range(len(table.players))]


def _follow_rematches(tables: Sequence[Table]) -> None:
    """A rematch counts too, while all its players are members with a place on the ladder."""
    for table in tables:
        if table.origin == ORIGIN and table.previous_id:
            ladder = Ladder.objects.filter(matches__match__public_id=table.previous_id, deleted=False).first()
            if ladder is None:
                continue
            users = _users(table)
            members = ladder.club.memberships.filter(user__in=users).values("user")
            places = dict(ladder.players.filter(user__in=members).values_list("user", "pk"))
            if len(places) == len(users) <= SYSTEMS[ladder.system].max_seats:
                ClubMatch.objects.create(match_id=table.pk, ladder=ladder, players=[places[pk] for pk in users])


def _record(tables: Sequence[Table]) -> None:
    """Only joins the ladder's queue, so it waits for no import, and no fault in rating can undo a match's end."""
    results = {table.pk: (table.id, table.state.result) for table in tables if table.state.result}
    if not results:
        return
    revisions = []
    for each in ClubMatch.objects.filter(match__in=results).select_related("ladder__club"):
        match_id, result = results[each.match_id]
        scores = [result.score(seat) for seat in range(len(each.players))]
        after = {"played": times.now(each.ladder.club.time_zone), "players": each.players, "scores": scores}
        revisions.append(Revision(ladder=each.ladder, kind=Revision.Kind.ADD, after=after | {"match": match_id}))
    Revision.objects.bulk_create(revisions)


def _on_change(changes: Sequence[Change]) -> None:
    _record([after for before, _, after in changes if after.origin == ORIGIN and before.state.is_open])


def _on_ruling(table: Table) -> None:
    """A voided match leaves the ladder, and a disputed one joins it once it has a result."""
    if table.origin != ORIGIN:
        return
    if not table.voided:
        _record([table])
        return
    # Every write of the ladder's worker takes this row, so the game is either on show or still in the queue.
    ladders = Ladder.objects.filter(pk__in=ClubMatch.objects.filter(match=table.pk).values("ladder"))
    for ladder in ladders.select_for_update(no_key=True):
        queued = queue.waiting().filter(ladder=ladder, after__match=table.id)
        queued.filter(attempts=0).delete()
        if queued.exists():
            ladders.update(lease="", leased_until=None)  # the next attempt clears its draft, and finds it void
        for number in storage.games(ladder).filter(match=table.id).values_list("number", flat=True):
            ladder.revisions.create(kind=Revision.Kind.DELETE, game=number)


listeners.on_create.append(_follow_rematches)
listeners.on_change.append(_on_change)
listeners.on_ruling.append(_on_ruling)
