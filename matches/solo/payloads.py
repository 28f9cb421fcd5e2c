"""What the API says of Solo play. An answer is given only once its puzzle has ended."""

import datetime as dt
import math
from collections.abc import Mapping
from typing import TypedDict

from matches.rules.options import Difficulty, Mode, Options, choose_options
from matches.rules.puzzles import FIRST_ATTEMPTS, Puzzle
from matches.rules.solo import HELP_PRICES, Help, Item, Solo, Status
from matches.solo import selectors
from matches.solo.models import Game, Kind


class RowPayload(TypedDict):
    word: str
    marks: str
    carried: bool


class RevealedPayload(TypedDict):
    position: int
    letter: str


class PuzzlePayload(TypedDict):
    attempts: int
    answer: str | None
    revealed: list[RevealedPayload]
    removed: list[str]
    rows: list[RowPayload]


class PricesPayload(TypedDict):
    reveal: int | None
    remove: int | None
    extra_guess: int | None


class RewardPayload(TypedDict):
    xp: int
    coins: int


class EarningPayload(RewardPayload):
    label: str


class GamePayload(TypedDict):
    id: str
    kind: Kind
    date: dt.date | None
    mode: Mode
    length: int
    difficulty: Difficulty
    hard: bool
    status: Status
    version: int
    move: int
    puzzles: list[PuzzlePayload]
    prices: PricesPayload
    reward: RewardPayload | None
    earnings: list[EarningPayload]
    level_reached: int | None
    puzzle_count: int
    helped: bool
    from_link: bool
    started_at: dt.datetime
    counts_until: dt.datetime | None


class RivalPayload(TypedDict):
    name: str
    status: Status
    solved: int
    guesses: int
    helped: bool
    puzzles: list[list[RowPayload]]


class UnbegunPayload(TypedDict):
    """Enough of a Daily to draw its empty board."""

    mode: Mode
    length: int
    puzzle_count: int
    attempts: int
    prices: PricesPayload


class TodayPayload(TypedDict):
    date: dt.date
    next_in_ms: int
    games: list[GamePayload]
    unbegun: list[UnbegunPayload]


class DatePayload(TypedDict):
    date: dt.date
    state: selectors.DateState
    game: str | None


class UnlockPayload(TypedDict):
    date: dt.date
    mode: Mode
    coins: int


class WinsPayload(TypedDict):
    guesses: int
    games: int


class RecordPayload(TypedDict):
    kind: Kind
    mode: Mode
    played: int
    won: int
    distribution: list[WinsPayload]


def game_payload(game: Game) -> GamePayload:
    state = selectors.state_of(game)
    reward = None if state.is_open else selectors.reward_of(game, state)
    return {
        "id": game.public_id,
        "kind": game.kind,
        "date": game.date,
        "mode": state.options.mode,
        "length": state.options.length,
        "difficulty": state.options.difficulty,
        "hard": state.options.hard,
        "status": state.status,
        "version": state.version,
        "move": state.move,
        "puzzles": [_puzzle(state, *pair) for pair in zip(state.puzzles, state.helps, strict=True)],
        "prices": _prices(state.prices),
        "reward": {"xp": reward.xp, "coins": reward.coins} if reward else None,
        "earnings": [{"label": e.label, "xp": e.xp, "coins": e.coins} for e in reward.earnings] if reward else [],
        "level_reached": game.level_reached,
        "puzzle_count": state.options.puzzles,
        "helped": state.helped,
        "from_link": game.from_link,
        "started_at": game.started_at,
        "counts_until": game.counts_until,
    }


def today_payload(today: selectors.Today) -> TodayPayload:
    begun = {game.mode for game in today.games if game.date == today.date}
    return {
        "date": today.date,
        "next_in_ms": math.ceil(today.left / dt.timedelta(milliseconds=1)),
        "games": [game_payload(game) for game in today.games],
        "unbegun": [_unbegun(choose_options(mode)) for mode in Mode if mode not in begun],
    }


def rival_payload(rival: Game, *, seen_by: Solo) -> RivalPayload:
    """Leaves out the puzzles that the viewer never reached."""
    state = selectors.state_of(rival)
    return {
        "name": rival.player.name,
        "status": state.status,
        "solved": state.solved,
        "guesses": state.move,
        "helped": state.helped,
        "puzzles": [_rows(puzzle) for puzzle in state.puzzles[: len(seen_by.puzzles)]],
    }


def date_payload(day: selectors.CalendarDate) -> DatePayload:
    return {"date": day.date, "state": day.state, "game": day.game_id}


def record_payload(record: selectors.Record) -> RecordPayload:
    wins = record.wins_by_guesses
    return {
        "kind": record.kind,
        "mode": record.mode,
        "played": record.played,
        "won": wins.total(),
        "distribution": [{"guesses": guesses, "games": games} for guesses, games in sorted(wins.items())],
    }


def _unbegun(options: Options) -> UnbegunPayload:
    return {
        "mode": options.mode,
        "length": options.length,
        "puzzle_count": options.puzzles,
        "attempts": FIRST_ATTEMPTS,
        "prices": _prices(HELP_PRICES),
    }


def _prices(prices: Mapping[Item, int]) -> PricesPayload:
    return {
        "reveal": prices.get(Item.REVEAL),
        "remove": prices.get(Item.REMOVE),
        "extra_guess": prices.get(Item.EXTRA_GUESS),
    }


def _puzzle(state: Solo, puzzle: Puzzle, bought: Help) -> PuzzlePayload:
    return {
        "attempts": puzzle.attempts,
        "answer": puzzle.answer if puzzle.solved or not state.is_open else None,
        "revealed": [{"position": place, "letter": puzzle.answer[place]} for place in bought.revealed],
        "removed": sorted(bought.removed),
        "rows": _rows(puzzle),
    }


def _rows(puzzle: Puzzle) -> list[RowPayload]:
    return [{"word": row.word, "marks": row.marks, "carried": row.carried} for row in puzzle.rows]
