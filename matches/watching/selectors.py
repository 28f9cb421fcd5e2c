from collections.abc import Iterator

from django.db.models import Avg, Exists, F, OuterRef, Q, QuerySet, Subquery

from matches.play import selectors as matches
from matches.play.models import Match, Seat
from matches.play.replay import rewound
from matches.play.tables import Table
from matches.rules import match as rules
from matches.rules import moves
from matches.rules.clocks import LIVE_CLOCKS
from matches.rules.match import Kind, Status
from wordgame.core.refusals import Code, Refusal

SHOWN = 12
_LIVE = Q(clock__in=LIVE_CLOCKS)


def best_going_on() -> list[Table]:
    """Live before slow, then by the seats' mean rating, with lobby matches after the ranked."""
    seats = Seat.objects.filter(match=OuterRef("pk")).order_by().values("match")
    strength = Subquery(seats.annotate(mean=Avg("rating")).values("mean"))
    active = _listed().filter(status=Status.ACTIVE).alias(strength=strength)
    best = active.order_by(F("strength").desc(nulls_last=True), "-pk").values_list("pk", flat=True)
    pks = list(best.filter(_LIVE)[:SHOWN])
    return matches.tables([*pks, *best.exclude(_LIVE)[: SHOWN - len(pks)]])


def lately_finished() -> list[Table]:
    newest = _listed().filter(status=Status.FINISHED, voided=False).order_by("-pk")
    return matches.tables(list(newest.values_list("pk", flat=True)[:SHOWN]))


def is_replayable(table: Table) -> bool:
    # A moderator may have given a result to a disputed match whose log holds no sound guess.
    return table.state.status is Status.FINISHED and table.state.move > 0


def positions(table: Table) -> Iterator[rules.Match]:
    """A finished match before its first guess, after each guess, and at an ending that was not a guess."""
    end = table.state
    if not is_replayable(table):
        raise Refusal(Code.NOT_ALLOWED_NOW, "Only a match that was played to a result can be replayed.")
    state = rewound(end, at=end.log[0].at)
    for command in end.log[:-1]:
        if command.kind is Kind.GUESS and not state.move:
            yield state
        state = moves.apply(state, command)
        if command.kind is Kind.GUESS:
            yield state
    if not state.move:
        yield state  # solved at the first guess
    yield end


def _listed() -> QuerySet[Match]:
    hidden = Seat.objects.filter(Q(user__public=False) | Q(user__is_active=False), match=OuterRef("pk"))
    return Match.objects.filter(Q(lobby=True) | ~Q(pool=""), ~Exists(hidden))
