"""How games and a book's contents become rows, and come back."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from django.db.models import QuerySet

from clubs.ladders.book import Played, Record, Step
from clubs.ladders.models import PLAYER_COLUMNS, SCORE_COLUMNS, Game, Ladder, Rating, StepBlock
from clubs.systems import Standing

GAME_FIELDS = ("played", "number", *PLAYER_COLUMNS, *SCORE_COLUMNS)
GAME_COLUMNS = ("ladder_id", "match", *GAME_FIELDS)
RATING_COLUMNS = ("ladder_id", "edition", "player_id", "standings", "against", "curve")
BLOCK_COLUMNS = ("ladder_id", "edition", "block", "steps")

_compact = partial(json.dumps, separators=(",", ":"))


def game_values(game: Played) -> tuple[object, ...]:
    """In the order of `GAME_FIELDS`."""
    empty = (None,) * (len(PLAYER_COLUMNS) - len(game.players))
    return game.played, game.number, *game.players, *empty, *game.scores, *empty


def as_played(row: Sequence[Any]) -> Played:
    seats = 2 if row[4] is None else 3 if row[5] is None else 4
    return Played(row[0], row[1], row[2 : 2 + seats], row[6 : 6 + seats])


def games(ladder: Ladder) -> QuerySet[Game]:
    return Game.objects.filter(ladder=ladder, number__lte=ladder.last_number)


def history(ladder: Ladder) -> list[Played]:
    """Every game, in order of play."""
    return sorted(map(as_played, games(ladder).values_list(*GAME_FIELDS)))


def ratings(ladder: Ladder) -> QuerySet[Rating]:
    return Rating.objects.filter(ladder=ladder, edition=ladder.edition)


def rating_rows(ladder: Ladder, records: Mapping[int, Record]) -> list[tuple[object, ...]]:
    return [
        (ladder.pk, ladder.edition, player, *map(_compact, (each.standings, each.against, [each.stride, each.curve])))
        for player, each in records.items()
    ]


def read_standings(text: str) -> dict[str, Standing]:
    return {system: Standing._make(values) for system, values in json.loads(text).items()}


def records(ladder: Ladder, players: Collection[int]) -> dict[int, Record]:
    found = {}
    for row in ratings(ladder).filter(player__in=players):
        stride, curve = json.loads(row.curve)
        against = {int(opponent): tally for opponent, tally in json.loads(row.against).items()}
        found[row.player_id] = Record(read_standings(row.standings), curve, stride, against)
    return found


def blocks(ladder: Ladder, numbers: Iterable[int]) -> QuerySet[StepBlock]:
    wanted = {number // StepBlock.SIZE for number in numbers}
    return StepBlock.objects.filter(ladder=ladder, edition=ladder.edition, block__in=wanted)


def block_rows(ladder: Ladder, steps: Mapping[int, list[Step]]) -> list[tuple[object, ...]]:
    grouped: defaultdict[int, dict[int, list[Step]]] = defaultdict(dict)
    for number, seats in steps.items():
        grouped[number // StepBlock.SIZE][number] = seats
    return [(ladder.pk, ladder.edition, block, _compact(contents)) for block, contents in grouped.items()]


def steps(ladder: Ladder, numbers: Iterable[int]) -> dict[int, list[Step]]:
    """Those games' steps, and their neighbours' too."""
    texts = blocks(ladder, numbers).values_list("steps", flat=True)
    return {int(number): seats for text in texts for number, seats in json.loads(text).items()}
