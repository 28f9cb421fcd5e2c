"""What each notice about a match says to the player in `seat`."""

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from matches.play.tables import Table
from matches.rules.clocks import HOUR, MINUTE
from matches.rules.match import Command, Kind, Reason, Status

_HOW = {
    Reason.POINTS: "on points",
    Reason.RESIGNATION: "by resignation",
    Reason.TIMEOUT: "on time",
    Reason.ABANDONMENT: "by abandonment",
    Reason.AGREEMENT: "by agreement",
}


def paired(table: Table, seat: int) -> str:
    first = " You go first." if table.state.turn == seat else ""
    return f"Your {_match(table)} with {_others(table, seat)} has begun.{first}"


def challenge(table: Table, challenger: str) -> str:
    if table.previous_id:
        return f"{challenger} wants a rematch."
    return f"{challenger} challenges you to a {_match(table)} ({_clock(table)})."


def your_turn(table: Table, seat: int) -> str:
    return f"It's your turn against {_others(table, seat)}."


def low_clock(table: Table, seat: int, left_ms: int) -> str:
    count, unit = (round(left_ms / HOUR), "hour") if left_ms >= HOUR else (max(1, left_ms // MINUTE), "minute")
    return f"You have {count} {unit}{pluralize(count)} left to guess against {_others(table, seat)}."


def match_over(table: Table, seat: int, ending: Command) -> str:
    state, others = table.state, _others(table, seat)
    if state.result:
        outcome = {1: "won against", 0.5: "drew with", 0: "lost to"}[state.result.score(seat)]
        if seat not in state.result.top:
            others = get_text_list([_name(table, each) for each in state.result.top], "and")
        change = table.player(seat).rating_change
        rating = "" if change is None else f" Rating {change:+}."
        return f"You {outcome} {others} {_HOW[state.result.reason]}.{rating}"
    if state.status is Status.DISPUTED:
        return f"Your match with {others} could not be verified, and has no result."
    if all(each.taken for each in state.seats):
        return f"Your match with {others} was aborted."
    if ending.kind is Kind.ABORT and ending.seat is not None:
        verb = "called off" if state.seats[ending.seat].taken else "declined"
        return f"{_name(table, ending.seat)} {verb} the {'rematch' if table.previous_id else _match(table)}."
    return f"Your {_match(table)} did not fill its seats in time."


def _match(table: Table) -> str:
    return f"{'ranked' if table.pool else table.origin or 'friendly'} {table.options.mode.upper()} match"


def _clock(table: Table) -> str:
    clock = table.state.setup.clock
    if clock.budget_ms is None:
        return "untimed"
    count = clock.id[:-1]
    return f"{count} min" if clock.live else f"{count} day{pluralize(count)} a move"


def _name(table: Table, seat: int) -> str:
    player = table.player(seat)
    return f"the level {player.bot} bot" if player.bot else player.name


def _others(table: Table, seat: int) -> str:
    names = [_name(table, other) for other, player in enumerate(table.players) if player and other != seat]
    return str(get_text_list(list(names), "and"))
