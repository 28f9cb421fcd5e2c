"""Settled matches, oldest first, and the ratings that they lead to."""

import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple

from django.db import connection
from django.db.models import Model

from matches.play.models import Event, Match, Seat
from matches.play.replay import Entry, summarise
from matches.play.settlement import OUTCOMES
from matches.ratings.models import Rating, RatingEntry
from matches.ratings.services import cause_of
from matches.rules import elo
from matches.rules.pools import POOLS
from wordgame.core import clock
from wordgame.core.ids import new_id
from wordgame.synthetic.loading import Row, copy, instant, load, next_id
from wordgame.synthetic.people import Crowd, Person
from wordgame.synthetic.scripts import FORMATS, Format, Script, play
from wordgame.synthetic.sizes import Size

MODELS = (Match, Seat, Event, Rating, RatingEntry)
BATCH = 10_000
_COLUMNS = {
    Match: "id public_id lobby creator_id created_at began settled_at "
    "pool mode length difficulty hard clock size answers status version winner reason",
    Seat: "match_id user_id bot rating rating_change number founding opened outcome points",
    RatingEntry: "cause created_at user_id pool match_id before after change expected k",
}
_SCRIPT_TABLES = {
    "script_events": "script integer, version integer, kind text, seat integer, at bigint, word text, marks text, "
    "points integer, PRIMARY KEY (script, version)",
    "script_uses": "match_id bigint PRIMARY KEY, script integer, began bigint",
}
# The logs are most of the rows, so the database multiplies them itself.
_COPY_LOGS = """
    INSERT INTO play_event (match_id, version, kind, seat, at, word, marks, points)
    SELECT match_id, version, kind, seat, began + at, word, marks, points
    FROM script_uses JOIN script_events USING (script) ORDER BY match_id, version
"""


class Prepared(NamedTuple):
    """A script, with the columns that all its uses share."""

    number: int
    script: Script
    match: Row
    seats: list[Row]
    scores: list[float]


@dataclass(slots=True)
class Standing:
    rating: int = elo.START
    peak: int = elo.START
    games: int = 0
    played_at: str = ""


class History:
    def __init__(self, size: Size, crowd: Crowd, luck: Random) -> None:
        self.size, self.crowd, self.luck = size, crowd, luck
        self.scripts: dict[tuple[int, int], Prepared] = {}
        self.standings: defaultdict[tuple[int, str], Standing] = defaultdict(Standing)
        self.dailies: set[tuple[int, str, int]] = set()
        self.rows: dict[type[Model], list[Row]] = {model: [] for model in _COLUMNS}
        self.uses: list[Row] = []
        self.now = time.time()
        self.downtime_ms = int(self.now * 1000) - clock.now()

    def write(self) -> None:
        size, first = self.size, next_id(Match)
        weights = list(accumulate(format.weight for format in FORMATS))
        formats = self.luck.choices(range(len(FORMATS)), cum_weights=weights, k=size.matches)
        veterans = set(self.luck.sample(range(size.matches), size.veteran_games))
        with connection.cursor() as cursor:
            for table, columns in _SCRIPT_TABLES.items():
                cursor.execute(f"CREATE TEMPORARY TABLE {table} ({columns})")
            for number, format in enumerate(formats):
                ended = self.now - size.days * 86400 * (1 - number / size.matches)
                self._add(first + number, format, ended, veteran=number in veterans)
                if len(self.uses) == BATCH:
                    self._flush()
            self._flush()
            events = (
                (each.number, version, *entry)
                for each in self.scripts.values()
                for version, entry in enumerate(each.script.entries, 1)
            )
            copy("script_events", ["script", "version", *Entry._fields], events)
            for statement in ["ANALYZE script_uses", "ANALYZE script_events"] * (connection.vendor == "postgresql"):
                cursor.execute(statement)
            cursor.execute(_COPY_LOGS)
            for table in _SCRIPT_TABLES:
                cursor.execute(f"DROP TABLE {table}")
        ratings = ((*key, each.rating, each.peak, each.games, each.played_at) for key, each in self.standings.items())
        load(Rating, "user_id pool rating peak games played_at", ratings)

    def _flush(self) -> None:
        for model, rows in self.rows.items():
            load(model, _COLUMNS[model], rows)
            rows.clear()
        copy("script_uses", ["match_id", "script", "began"], self.uses)
        self.uses.clear()

    def _add(self, pk: int, format_number: int, ended: float, *, veteran: bool) -> None:
        format, crowd = FORMATS[format_number], self.crowd
        draw = crowd.opponent_of_veteran if veteran else crowd.member if format.pool else crowd.anyone
        people = crowd.table(format.size, draw, first=crowd.veteran if veteran else None)
        if format.pool and POOLS[format.pool].daily:
            turns = {(person.pk, format.pool, int(ended // 86400)) for person in people}
            if turns & self.dailies:
                return self._add(pk, self.luck.randrange(len(FORMATS)), ended, veteran=veteran)
            self.dailies |= turns
        number, script, match, seats, scores = self._script(format_number)
        began, settled_at = ended - script.entries[-1].at / 1000, instant(ended)
        players: list[int | None] = [person.pk for person in self._seated(people, scores)]
        creator = None if script.host is None else players[script.host]
        if format.bots:
            creator = people[0].pk
            players = [player if player == creator else None for player in players]
        lobby = script.host is not None and self.luck.random() < 0.4
        began_ms = int(began * 1000) - self.downtime_ms
        self.rows[Match].append((pk, new_id(), lobby, creator, instant(began), began_ms, settled_at, *match))
        self.uses.append((pk, number, began_ms))
        rated = self._rate(pk, format.pool, players, scores, settled_at) if format.pool else [(None, None)] * len(seats)
        for player, rating, seat in zip(players, rated, seats, strict=True):
            self.rows[Seat].append((pk, player, None if player else 1 + pk % 5, *rating, *seat))
        return None

    def _seated(self, people: list[Person], scores: list[float]) -> list[Person]:
        """The script has decided which seat wins, so skill decides who sits there."""
        first_wins = self.luck.random() < elo.expected_score(int(people[0].skill), int(people[-1].skill))
        return people if first_wins == (scores[0] > scores[-1]) else people[::-1]

    def _script(self, format_number: int) -> Prepared:
        format = FORMATS[format_number]
        key = format_number, self.luck.randrange(10 + int(20 * format.weight))
        if key not in self.scripts:
            self.scripts[key] = _prepared(len(self.scripts), format, play(format, self.luck))
        return self.scripts[key]

    def _rate(self, pk: int, pool: str, players: list[int | None], scores: list[float], at: str) -> list[Row]:
        sides = [(player, self.standings[player, pool]) for player in players if player]
        before = [side.rating for _, side in sides]
        rated = []
        for (player, side), own, opponent, score in zip(sides, before, reversed(before), scores, strict=True):
            change, expected, k = elo.adjust(own=own, opponent=opponent, games=side.games, score=score)
            side.rating, side.games, side.played_at = own + change, side.games + 1, at
            side.peak = max(side.peak, side.rating)
            entry = (cause_of(pk, player), at, player, pool, pk, own, side.rating, change, expected, k)
            self.rows[RatingEntry].append(entry)
            rated.append((own, change))
        return rated


def _prepared(number: int, format: Format, script: Script) -> Prepared:
    options, end = format.options, script.end
    terms = (options.mode.value, options.length, options.difficulty.value, options.hard, format.clock.id, format.size)
    scores = [end.result.score(seat) if end.result else 0 for seat in range(format.size)]
    seats: list[Row] = [
        (seat, script.host in (None, seat), bool(format.pool), OUTCOMES[score].value, end.seats[seat].points)
        for seat, score in enumerate(scores)
    ]
    return Prepared(number, script, (format.pool, *terms, " ".join(end.setup.answers), *summarise(end)), seats, scores)
