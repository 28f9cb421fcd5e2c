from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from clubs.ladders import storage, times
from clubs.ladders.book import Played
from clubs.ladders.models import Ladder
from clubs.ladders.payloads import NamePayload, SeatPayload, seat_payloads
from clubs.ladders.selectors import resolved
from clubs.standings import selectors
from clubs.standings.selectors import Entrant
from clubs.systems import SYSTEMS, Standing

CHART_PLAYERS = 4
CROSS_TABLE_PLAYERS = 24


class StartPayload(TypedDict):
    rating: int | None
    games: int
    peak: int | None


class PlacePayload(TypedDict):
    rank: int
    rating: int
    provisional: bool


class StandingPayload(PlacePayload):
    player: NamePayload
    member: str | None
    games: int
    wins: int
    draws: int
    losses: int
    peak: int | None
    floor: int | None
    start: StartPayload


class ComparisonPayload(TypedDict):
    player: NamePayload
    systems: dict[str, PlacePayload]


class PointPayload(TypedDict):
    games: int
    date: str
    rating: int


class CurvePayload(TypedDict):
    player: NamePayload
    points: list[PointPayload]


class MeetingsPayload(TypedDict):
    player: NamePayload
    against: list[list[int] | None]


class RatedSeatPayload(SeatPayload):
    before: int
    after: int


class ClubGamePayload(TypedDict):
    id: str
    date: str
    time: str | None
    match: Annotated[str | None, "The club match that it records. Null to an outsider: the id lets anyone watch."]
    seats: list[RatedSeatPayload]
    arithmetic: NotRequired[list[str]]


def _name(entrant: Entrant) -> NamePayload:
    return {"id": entrant.id, "name": entrant.name}


def _place(system: str, rank: int, standing: Standing) -> PlacePayload:
    return {"rank": rank, "rating": standing.rating, "provisional": SYSTEMS[system].is_provisional(standing)}


def standings(ladder: Ladder, *, with_members: bool) -> list[StandingPayload]:
    return [
        {
            **_place(ladder.system, rank, standing),
            "player": _name(entrant),
            "member": entrant.member if with_members else None,
            "games": standing.games,
            "wins": standing.wins,
            "draws": standing.draws,
            "losses": standing.losses,
            "peak": standing.peak,
            "floor": SYSTEMS[ladder.system].floor(standing),
            "start": {"rating": entrant.start.rating, "games": entrant.start.games, "peak": entrant.start.peak},
        }
        for rank, entrant, standing in selectors.ranked(selectors.entrants(ladder), ladder.system)
    ]


def comparison(ladder: Ladder) -> list[ComparisonPayload]:
    everyone = selectors.entrants(ladder)
    places = {
        system: {entrant: _place(system, rank, own) for rank, entrant, own in selectors.ranked(everyone, system)}
        for system in SYSTEMS
    }
    return [
        {"player": _name(entrant), "systems": {system: places[system][entrant] for system in SYSTEMS}}
        for entrant in places[ladder.system]
    ]


def chart(ladder: Ladder, player_ids: Sequence[str]) -> list[CurvePayload]:
    players = selectors.chosen(ladder, player_ids, most=CHART_PLAYERS)
    curves = selectors.curves(ladder, players)
    return [
        {
            "player": _name(entrant),
            "points": [
                {"games": games, "date": times.day_text(played), "rating": rating}
                for games, played, rating in curves.get(entrant.pk, [])
            ],
        }
        for entrant in players
    ]


def cross_table(ladder: Ladder, player_ids: Sequence[str]) -> list[MeetingsPayload]:
    players = selectors.chosen(ladder, player_ids, most=CROSS_TABLE_PLAYERS)
    rows = zip(players, selectors.meetings(ladder, players), strict=True)
    return [{"player": _name(entrant), "against": against} for entrant, against in rows]


def games(
    ladder: Ladder, found: Sequence[tuple[Played, str]], *, with_matches: bool, explained: bool = False
) -> list[ClubGamePayload]:
    steps = storage.steps(ladder, [game.number for game, _ in found])
    players = resolved(pk for game, _ in found for pk in game.players)
    payloads = []
    for game, match in found:
        seats = zip(seat_payloads(game.players, game.scores, players), steps[game.number], strict=True)
        payload: ClubGamePayload = {
            "id": str(game.number),
            "date": times.day_text(game.played),
            "time": times.time_text(game.played),
            "match": match if match and with_matches else None,
            "seats": [{**seat, "before": step[0], "after": step[3]} for seat, step in seats],
        }
        if explained:
            before = [Standing(rating, played, peak) for rating, played, peak, _ in steps[game.number]]
            names = [players[pk].name for pk in game.players]
            payload["arithmetic"] = SYSTEMS[ladder.system].explain(names, before, game.scores)
        payloads.append(payload)
    return payloads


def explained_game(ladder: Ladder, game: Played, *, with_match: bool = False) -> ClubGamePayload:
    return games(ladder, [(game, selectors.match_of(ladder, game))], with_matches=with_match, explained=True)[0]
