"""The days that streaks are counted from, against the Dailies begun on them.

Changes of zone are not logged, so what they did to a day is believed. So is the moment at which attempts ran out.
"""

from collections.abc import Iterator
from contextlib import suppress

from django.db.models import Exists, F, OuterRef, Subquery

from economy.models import StreakDay
from matches.rules.solo import Status, replay
from matches.solo import selectors
from matches.solo.models import Game
from wordgame.operations.audit.comparing import UNREADABLE, compare
from wordgame.operations.snapshots import BATCH


def differences() -> Iterator[str]:
    begun = Game.objects.filter(counts_until__isnull=False)
    same_day = {"player": OuterRef("player"), "date": OuterRef("date")}
    days = StreakDay.objects.annotate(
        last_call=Subquery(begun.filter(**same_day).order_by("-counts_until").values("counts_until")[:1]),
        ended_in_time=Exists(begun.filter(**same_day, ended_at__lte=F("counts_until"))),
    )
    for day in days.order_by("pk").iterator(BATCH):
        its_games = begun.filter(player=day.player_id, date=day.date)
        counted = day.ended_in_time or (day.counted and any(map(_ran_out_of_attempts, its_games)))
        yield from compare(f"Streak day {day.pk}", day, counts_until=day.last_call, counted=counted)
    dayless = begun.exclude(Exists(StreakDay.objects.filter(**same_day)))
    yield from (f"Solo game {pk}: it has no streak day." for pk in dayless.values_list("pk", flat=True).iterator(BATCH))


def _ran_out_of_attempts(game: Game) -> bool:
    with suppress(*UNREADABLE):  # the audit of Solo games reports it
        end = selectors.state_of(game)
        states = (replay(end.options, end.answers, end.steps[: version + 1]) for version in range(end.version))
        return any(state.status is Status.OUT_OF_ATTEMPTS for state in states)
    return False
