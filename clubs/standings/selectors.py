"""Each reads a fixed number of queries, and none of them grows with the number of games."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Q

from clubs.files import Start
from clubs.ladders import selectors, storage
from clubs.ladders.book import Played, opening
from clubs.ladders.models import PLAYER_COLUMNS, Game, Ladder, Player
from clubs.systems import Standing, rank

Cursor = tuple[int, int]  # a game's time and number


class Entrant(NamedTuple):
    pk: int
    id: str
    name: str
    member: str | None
    start: Start


def entrants(ladder: Ladder) -> dict[Entrant, dict[str, Standing]]:
    """Every player in order of name, with their standing under each system."""
    rated = dict(storage.ratings(ladder).values_list("player", "standings"))
    rows = selectors.players(ladder).order_by("key")
    fields = ("pk", "public_id", "name", "user__username", "start_rating", "start_games", "start_peak")
    return {
        Entrant(pk, public_id, name, member, start): (
            storage.read_standings(rated[pk]) if pk in rated else opening(start, ladder.start_rating)
        )
        for pk, public_id, name, member, *own in rows.values_list(*fields)
        for start in [Start(*own)]
    }


def ranked(everyone: dict[Entrant, dict[str, Standing]], system: str) -> list[tuple[int, Entrant, Standing]]:
    return rank({entrant: standings[system] for entrant, standings in everyone.items()})


def chosen(ladder: Ladder, ids: Sequence[str], *, most: int) -> list[Entrant]:
    """The players asked for, or else the leaders among those who have played. In order of rank."""
    table = ranked(entrants(ladder), ladder.system)
    return [each for _, each, own in table if (each.id in ids if ids else own.games > each.start.games)][:most]


def curves(ladder: Ladder, players: Sequence[Entrant]) -> dict[int, list[list[int]]]:
    rows = storage.ratings(ladder).filter(player__in=[each.pk for each in players])
    return {pk: json.loads(text)[1] for pk, text in rows.values_list("player", "curve")}


def meetings(ladder: Ladder, players: Sequence[Entrant]) -> list[list[list[int] | None]]:
    """Each player's wins, draws and losses against each of the others."""
    rows = storage.ratings(ladder).filter(player__in=[each.pk for each in players])
    against = {pk: json.loads(text) for pk, text in rows.values_list("player", "against")}
    return [[against.get(own.pk, {}).get(str(other.pk)) for other in players] for own in players]


def latest_games(
    ladder: Ladder, *, player: Player | None, before: Cursor | None, count: int
) -> list[tuple[Played, str]]:
    """Each with its match's id, if it has one."""
    # Adding 0 keeps the database on the indexes that are already in order of play.
    games = Game.objects.alias(entered=F("number") + 0).filter(entered__lte=ladder.last_number)
    if before:
        games = games.filter(Q(played__lt=before[0]) | Q(entered__lt=before[1]), played__lte=before[0])
    rows = games.order_by("-played", "-number").values_list(*storage.GAME_FIELDS, "match")
    if player is None:
        found = list(rows.filter(ladder=ladder)[:count])
    else:
        spellings = selectors.spellings(player)
        found = [row for column in PLAYER_COLUMNS for row in rows.filter(**{f"{column}__in": spellings})[:count]]
    return [(storage.as_played(row), row[-1]) for row in sorted(found, key=lambda row: row[:2], reverse=True)[:count]]


def match_of(ladder: Ladder, game: Played) -> str:
    return storage.games(ladder).filter(number=game.number).values_list("match", flat=True).first() or ""
