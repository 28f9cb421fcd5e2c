from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.sanctions.models import Sanction
from matches.play import selectors as matches
from matches.play.models import Match, Seat
from matches.play.tables import Table
from matches.ratings.models import Rating
from matches.rules.clocks import MINUTE, SECOND
from matches.rules.match import Result, Status
from matches.rules.puzzles import Row
from moderation.models import Flag, Report, Suggestion
from moderation.turns import fitting, retell

SHOWN = 8


class Line(NamedTuple):
    row: Row
    name: str = ""
    thinking_ms: int | None = None
    fitted: int | None = None

    @property
    def thinking(self) -> str:
        if self.thinking_ms is None:
            return ""
        seconds = self.thinking_ms / SECOND
        return f"{seconds:.1f} s" if self.thinking_ms < MINUTE else str(timedelta(seconds=round(seconds)))

    @property
    def spoken(self) -> str:
        return f"{self.row.word}, marked {' '.join(self.row.marks)}"


class Board(NamedTuple):
    lines: list[Line]
    answer: str | None


class Exhibit(NamedTuple):
    """A match as a moderator may see it: no more of its words than a spectator sees."""

    match: Match
    seats: list[Seat]
    boards: list[Board]
    logged_result: Result | None


class History(NamedTuple):
    player: User
    ratings: list[Rating]
    seats: list[Seat]
    sanctions: list[Sanction]
    reports: list[Report]
    flags: list[Flag]
    reports_made: int


def reports_by(reporter: User) -> QuerySet[Report]:
    return reporter.reports_made.select_related("player", "match").order_by("-pk")


def reports_for(moderator: User) -> QuerySet[Report]:
    """A moderator doesn't learn who has reported them, by name or as one of a match's players."""
    if moderator.is_superuser:
        return Report.objects.all()
    seated = Exists(Seat.objects.filter(match=OuterRef("match"), user=moderator))
    return Report.objects.exclude(player=moderator).exclude(seated, player=None)


def flags_for(moderator: User) -> QuerySet[Flag]:
    return Flag.objects.all() if moderator.is_superuser else Flag.objects.exclude(player=moderator)


def visible_suggestions() -> QuerySet[Suggestion]:
    """Every list, count and search starts here, so none can hint at a Daily that is still secret."""
    return Suggestion.objects.filter(secret_until__lte=timezone.now())


def disputes() -> QuerySet[Match]:
    return Match.objects.filter(status=Status.DISPUTED, voided=False)


def exhibits(pks: list[int]) -> list[Exhibit]:
    rows = matches.with_seats().in_bulk(pks)
    return [_exhibit(rows[table.pk], table) for table in matches.tables(pks)]


def history(player: User, *, moderator: User) -> History:
    seats = player.seats.select_related("match").prefetch_related(matches.seats_with_players("match__seats"))
    return History(
        player=player,
        ratings=list(player.ratings.order_by("-games")[:SHOWN]),
        seats=list(seats.order_by("-match_id")[:SHOWN]),
        sanctions=list(player.sanctions.order_by("-ends_at")[:SHOWN]),
        reports=list(reports_for(moderator).filter(player=player).order_by("-pk")[:SHOWN]),
        flags=list(flags_for(moderator).filter(player=player).order_by("-pk")[:SHOWN]),
        reports_made=player.reports_made.count(),
    )


def _exhibit(match: Match, table: Table) -> Exhibit:
    state = table.state
    turns, end = retell(table, began=match.began)
    boards = [
        Board([Line(row) for row in puzzle.rows if row.carried], state.shown_answer(index))
        for index, puzzle in enumerate(state.puzzles)
    ]
    for turn in turns:
        player = table.players[turn.row.seat or 0]
        # While a match is open, the count would be a hint for a moderator who is playing it.
        fitted = None if state.is_open else fitting(turn.board, table.options)
        boards[turn.puzzle].lines.append(Line(turn.row, player.name if player else "", turn.thinking_ms, fitted))
    return Exhibit(match, list(match.seats.all()), boards, end.result)
