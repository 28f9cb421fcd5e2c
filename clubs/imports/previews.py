"""What a file would bring to a ladder as it stands."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypedDict

from clubs.files import DateOrder, FileGame, Problem, Reading, Role, name_key, read
from clubs.imports.models import Upload
from clubs.ladders import selectors, times
from clubs.ladders.models import Ladder, Revision
from clubs.ladders.services import MAX_GAMES, MAX_PLAYERS
from clubs.systems import SYSTEMS, outcomes
from wordgame.core.refusals import Refusal

MOST_LISTED = 200


class ColumnPayload(TypedDict):
    heading: str
    role: str
    examples: list[str]


class ProblemPayload(TypedDict):
    line: int | None
    cause: str


class SamplePayload(TypedDict):
    line: int
    date: str | None
    players: list[str]
    scores: list[float]


class PreviewPayload(TypedDict):
    sheets: list[str]
    sheet: str | None
    date_order: str
    columns: list[ColumnPayload]
    games: int
    starts: int
    sample: list[SamplePayload]
    new_names: list[str]
    new_name_count: int
    problems: list[ProblemPayload]
    problem_count: int
    notes: list[str]
    imported_before: bool
    repeats: int


@dataclass
class Assessment:
    reading: Reading
    problems: list[Problem]
    known: dict[str, int]  # the ladder's players, by their names in the file
    played: list[int]
    repeats: set[int]  # the indexes of games that the ladder already has
    fingerprint: str
    imported_before: bool


def assess(upload: Upload, ladder: Ladder) -> Assessment:
    reading = _read(upload)
    rows = ladder.players.filter(listed=True).values_list("key", "pk", "merged_into")
    by_key = {key: merged_into or pk for key, pk, merged_into in rows}
    known = {name: by_key[key] for name in reading.names if (key := name_key(name)) in by_key}
    problems = reading.problems_for(SYSTEMS[ladder.system])
    if len(set(known.values())) < len(known):
        cause = "Two of these names have been merged into one player."
        problems += (Problem(g.line, cause) for g in reading.games if len(set(_seated(g, known))) < len(g.players))
    if len(set(by_key.values())) + len(reading.names) - len(known) > MAX_PLAYERS:
        problems.append(Problem(None, f"A ladder can hold {MAX_PLAYERS:,} players, and this file would make more."))
    if ladder.game_count + len(reading.games) > MAX_GAMES:
        problems.append(Problem(None, f"A ladder can hold {MAX_GAMES:,} games, and this file would make more."))

    zone = ladder.club.time_zone
    now = times.now(zone)
    moments = (times.from_moment(game.played_at, zone) if game.played_at else now for game in reading.games)
    # The file's order of play stands, even where the clocks went back.
    played = list(accumulate(moments, max))
    if played and played[-1] > now + times.DAY:
        reading.notes.append(f"Some games are dated in the future, up to {times.day_text(played[-1])}.")
    if changed := sum(name in known for name in reading.starts):
        reading.notes.append(f"This sets the starting rating of {changed:,} of the ladder's present players.")
    fingerprint = reading.fingerprint()
    before = ladder.uploads.filter(fingerprint=fingerprint, revision__status=Revision.Status.DONE).exists()
    repeats = _repeats(ladder, reading.games, played, known, ignore_dates=before)
    return Assessment(reading, problems, known, played, repeats, fingerprint, before)


def preview(found: Assessment) -> PreviewPayload:
    reading = found.reading
    new_names = [name for name in reading.names if name not in found.known]
    return {
        "sheets": reading.sheets,
        "sheet": reading.sheet,
        "date_order": reading.date_order,
        "columns": [
            {"heading": each.heading, "role": each.role, "examples": each.examples} for each in reading.columns
        ],
        "games": len(reading.games),
        "starts": len(reading.starts),
        "sample": [
            {"line": line, "date": str(at.date()) if at else None, "players": list(players), "scores": list(scores)}
            for players, scores, at, line in reading.games[:5]
        ],
        "new_names": new_names[:MOST_LISTED],
        "new_name_count": len(new_names),
        "problems": [{"line": each.line, "cause": each.cause} for each in found.problems[:MOST_LISTED]],
        "problem_count": len(found.problems),
        "notes": reading.notes,
        "imported_before": found.imported_before,
        "repeats": len(found.repeats),
    }


def _read(upload: Upload) -> Reading:
    data = b"".join(upload.parts.order_by("pk").values_list("data", flat=True))
    roles, order, sheet = (upload.options.get(name) for name in ("roles", "date_order", "sheet"))
    try:
        return read(data, roles=roles and list(map(Role, roles)), date_order=order and DateOrder(order), sheet=sheet)
    except Refusal as refusal:
        return Reading(problems=[Problem(None, refusal.detail)])


def _seated(game: FileGame, known: dict[str, int]) -> list[Hashable]:
    return [known.get(name, name) for name in game.players]


def _repeats(
    ladder: Ladder, games: Sequence[FileGame], played: Sequence[int], known: dict[str, int], *, ignore_dates: bool
) -> set[int]:
    """Games with the same day, players and outcome as one of the ladder's, each of which accounts for only one."""
    if not games or not known:
        return set()
    undated = ignore_dates and games[0].played_at is None

    def likeness(at: int, players: Sequence[Hashable], scores: Sequence[float]) -> Hashable:
        return undated or at // times.DAY, frozenset(zip(players, outcomes(scores), strict=True))

    held = Counter(likeness(game.played, game.players, game.scores) for game in selectors.merged_history(ladder))
    repeats = set()
    for index, (game, at) in enumerate(zip(games, played, strict=True)):
        if held[key := likeness(at, _seated(game, known), game.scores)]:
            held[key] -= 1
            repeats.add(index)
    return repeats
