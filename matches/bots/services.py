from collections.abc import Sequence
from contextlib import suppress

from matches.bots import timing
from matches.bots.models import Turn
from matches.play import services as play
from matches.play.decisions import Intent, decide
from matches.play.tables import Table
from wordgame.core.refusals import Refusal


def note_turns(tables: Sequence[Table]) -> None:
    """Call it in the transaction that stores these tables. It makes no query for an empty list."""
    if due := [Turn(match_id=each.pk, due_at=timing.due_at(each)) for each in tables if timing.level_on_move(each)]:
        Turn.objects.bulk_create(due, update_conflicts=True, unique_fields=["match"], update_fields=["due_at"])
    if over := [table.pk for table in tables if not timing.level_on_move(table)]:
        Turn.objects.filter(pk__in=over).delete()


def act(*, seen: Table, intent: Intent, now: int) -> None:
    """Plays the turn that `seen` shows, unless it is over: another server took it, or the match moved on."""
    with suppress(Refusal):
        play.change_match(seen.id, now, lambda table: decide(table, seen.state.turn, intent, now))
