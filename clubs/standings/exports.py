"""A ladder as a file that imports again to the same ratings."""

from typing import Literal

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from clubs.files import CONTENT_TYPES, FileGame, Start, games_table, standings_table, write
from clubs.files.writer import Table
from clubs.ladders import times
from clubs.ladders.book import opening
from clubs.ladders.models import Ladder
from clubs.ladders.selectors import consistently, merged_history
from clubs.standings import selectors


def _games(ladder: Ladder) -> Table:
    history, everyone = merged_history(ladder), selectors.entrants(ladder)
    names = {entrant.pk: entrant.name for entrant in everyone}
    active = {pk for game in history for pk in game.players}
    starts = {
        each.name: each.start._replace(rating=opening(each.start, ladder.start_rating)[ladder.system].rating)
        for each in everyone
        if each.start != Start(None) or ladder.start_rating is not None or each.pk not in active
    }
    games = [FileGame([names[pk] for pk in g.players], g.scores, times.as_moment(g.played)) for g in history]
    return games_table(games, starts)


def _standings(ladder: Ladder) -> Table:
    return standings_table({each.name: own[ladder.system] for each, own in selectors.entrants(ladder).items()})


TABLES = {"games": _games, "standings": _standings}


def download(ladder: Ladder, table: str, file_format: Literal["csv", "xlsx"]) -> HttpResponse:
    data = write(consistently(ladder, lambda: TABLES[table](ladder)), file_format)
    name = f"{slugify(ladder.name, allow_unicode=True) or 'ladder'}-{table}.{file_format}"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type=CONTENT_TYPES[file_format], headers={"Content-Disposition": disposition})
