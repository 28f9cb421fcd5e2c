import itertools
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from matches.play.models import Event, Match, Seat
from matches.play.replay import Entry, Summary, replay
from matches.play.tables import Player, Rematch, Table
from matches.rules.clocks import CLOCKS
from matches.rules.match import OPEN, Kind, Reason, Result, Status, begin
from matches.rules.options import Difficulty, Mode, Options
from matches.solver.characters import seat_name
from wordgame.core.database import select_among
from wordgame.core.refusals import Code, Refusal

# Every socket, request and settlement loads a match; plain SQL spares them compiling a query each time.
_MATCHES = """
    SELECT seat.number, seat.founding, seat.user_id, player.username, player.is_guest, seat.bot, seat.rating,
           seat.rating_change, seat.opened, seat.id,
           m.id, m.public_id, m.pool, m.mode, m.length, m.difficulty, m.hard, m.clock, m.size, m.answers, m.began,
           m.lobby, m.creator_id, previous.public_id, rematch.public_id, rematch.creator_id, rematch.status,
           m.origin,
           m.ruling, m.voided, m.status, m.version, m.winner, m.reason
    FROM play_match m
    JOIN play_seat seat ON seat.match_id = m.id
    LEFT JOIN accounts_user player ON player.id = seat.user_id
    LEFT JOIN play_match previous ON previous.id = m.previous_id
    LEFT JOIN play_match rematch ON rematch.previous_id = m.id AND NOT rematch.status = 'aborted'
    WHERE m.{} IN {} ORDER BY m.id
"""
_SEAT_COLUMNS = 10
_EVENTS = (
    "SELECT match_id, version, kind, seat, at, word, marks, points FROM play_event WHERE match_id IN {} ORDER BY 1, 2"
)
_RANKED_IN_PLAY = """
    SELECT seat.user_id, m.clock FROM play_seat seat JOIN play_match m ON m.id = seat.match_id
    WHERE seat.user_id IN {} AND seat.outcome = 'open' AND m.status = 'active' AND m.pool <> ''
"""
_ABORTS = "SELECT user_id, aborted_at FROM play_seat WHERE user_id IN {} AND aborted_at IS NOT NULL AND aborted_at > %s"


def table(match_id: str) -> Table:
    found = tables_by_id([match_id]) if match_id.isalnum() else []
    if not found:
        raise Refusal(Code.NOT_FOUND, "There is no such match.")
    return found[0]


def tables_by_id(match_ids: Collection[str]) -> list[Table]:
    return _load("public_id", match_ids)


def tables(pks: Sequence[int]) -> list[Table]:
    """In the order asked for. Two queries, however many."""
    found = {each.pk: each for each in _load("id", pks)}
    return [found[pk] for pk in pks if pk in found]


def seats_with_players(lookup: str = "seats") -> Prefetch:
    return Prefetch(lookup, Seat.objects.select_related("user"))


def with_seats() -> QuerySet[Match]:
    """For lists that name a match's players and show none of its words."""
    return Match.objects.defer("answers").prefetch_related(seats_with_players())


def has_bots(table: Table) -> bool:
    return any(player and player.bot for player in table.players)


def with_bots_named(players: Sequence[Player | None]) -> tuple[Player | None, ...]:
    """Bots have no stored name. Several at one table are numbered in playing order."""
    ordinals = itertools.count(1)
    return tuple(
        each._replace(name=seat_name(each.bot, next(ordinals))) if each and each.bot else each for each in players
    )


def versions(match_ids: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(public_id__in=match_ids).values_list("public_id", "version"))


def last_stray_version(table: Table) -> int | None:
    """The latest event that the match's own row knows nothing of. A commit writes both, so there should be none."""
    stray = Event.objects.filter(match=table.pk, version__gt=F("match__version"))
    return stray.order_by("version").values_list("version", flat=True).last()


def seats_of(player: User, *, status: str | None = None) -> QuerySet[Seat]:
    """Order by `match_id` to list a player's matches."""
    seats = Seat.objects.filter(user=player)
    if status in OPEN:
        seats = seats.filter(outcome=Seat.Outcome.OPEN)
    elif status in (Status.ABORTED, Status.DISPUTED):
        seats = seats.filter(outcome=Seat.Outcome.NONE)  # each of the two has a small index
    return seats.filter(match__status=status) if status else seats


def kept_seats() -> Q:
    """Matches the seats whose player has been asked to join, and has not."""
    joins = Event.objects.filter(match=OuterRef("match"), seat=OuterRef("number"), kind=Kind.JOIN)
    return Q(~Exists(joins), founding=False)


def playing_ranked_live(user_ids: Collection[int]) -> set[int]:
    """Those of these players who are in a ranked live match."""
    rows = select_among(_RANKED_IN_PLAY, user_ids)
    return {user_id for user_id, clock in rows if CLOCKS[clock].live}


def ranked_aborts(user_ids: Collection[int], *, since: int) -> defaultdict[int, list[int]]:
    """When each of these players caused one."""
    aborts = defaultdict(list)
    for user_id, at in select_among(_ABORTS, user_ids, since):
        aborts[user_id].append(at)
    return aborts


def _load(column: str, keys: Collection[Any]) -> list[Table]:
    rows = select_among(_MATCHES.format(column, "{}"), keys)
    matches = {match: list(seats) for match, seats in itertools.groupby(rows, key=lambda row: row[_SEAT_COLUMNS:])}
    version_of = {match[0]: version for match in matches if (version := Summary(*match[-4:]).version)}
    logs: defaultdict[int, list[Entry]] = defaultdict(list)
    for pk, version, *entry in select_among(_EVENTS, version_of):
        if version <= version_of[pk]:  # later ones were committed between the two queries
            logs[pk].append(Entry(*entry))
    return [_table(match, seats, logs[match[0]]) for match, seats in matches.items()]


def _table(match: tuple[Any, ...], seats: list[tuple[Any, ...]], log: list[Entry]) -> Table:
    pk, public_id, pool, mode, length, difficulty, hard, clock, size, answers, began = match[:11]
    lobby, creator_id, previous_id, rematch_id, rematch_by, rematch_status, origin = match[11:18]
    ruling, voided = match[18:20]
    recorded = Summary(*match[20:])

    players: list[Player | None] = [None] * size
    founders = set()
    for number, founding, user_id, name, guest, bot, rating, change, opened, seat_pk, *_ in seats:
        players[number] = Player(user_id, name, bool(guest), bot, rating, change, bool(opened), seat_pk)
        if founding:
            founders.add(number)

    words = answers.split()
    start = begin(answers=words, hard=bool(hard), clock=CLOCKS[clock], size=size, taken=founders, at=began)
    state, fault = replay(start, log, recorded)
    if ruling:
        state, fault = state._replace(status=Status.FINISHED, result=Result(Reason.RULING, tuple(map(int, ruling)))), ""
    return Table(
        pk=pk,
        id=public_id,
        pool=pool or None,
        options=Options(Mode(mode), length, Difficulty(difficulty), bool(hard), len(words)),
        players=with_bots_named(players),
        state=state,
        lobby=bool(lobby),
        creator_id=creator_id,
        previous_id=previous_id,
        rematch=Rematch(rematch_id, rematch_by, rematch_status != Status.WAITING) if rematch_id else None,
        fault=fault,
        voided=bool(voided),
        stuck=recorded.status in OPEN and state.status is Status.DISPUTED,
        origin=origin,
    )
