"""What the API says of Solo play. An answer is given only once its puzzle has ended."""

import datetime as dt
import math
from collections.abc import Mapping
from typing import Annotated, TypedDict

from accounts.models import User
from economy.rules import PAST_DAILY_PRICE
from matches.rules.options import Difficulty, Mode, Options, choose_options
from matches.rules.puzzles import FIRST_ATTEMPTS, Puzzle
from matches.rules.solo import HELP_PRICES, Help, Item, Solo, Status
from matches.rules.solo_dailies import FIRST_DATE
from matches.solo import selectors
from matches.solo.models import Game, Kind


class RowPayload(TypedDict):
    word: str
    marks: Annotated[str, "One a letter: `G` right place, `Y` wrong place, `-` absent."]
    carried: bool


class RevealedPayload(TypedDict):
    position: int
    letter: str


class PuzzlePayload(TypedDict):
    attempts: Annotated[int, "Includes bought ones."]
    answer: Annotated[str | None, "Null until the puzzle has ended."]
    revealed: list[RevealedPayload]
    removed: Annotated[list[str], "Absent letters that were bought."]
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
    version: Annotated[int, "How many changes it has had. Send this with a purchase."]
    move: Annotated[int, "How many guesses it holds. Send this with the next."]
    puzzles: Annotated[list[PuzzlePayload], "Those reached, the current one last."]
    prices: Annotated[PricesPayload, "Null while an item is not on offer."]
    reward: RewardPayload | None
    earnings: Annotated[list[EarningPayload], "The parts of the reward."]
    level_reached: Annotated[int | None, "The new level, if the reward brought one."]
    puzzle_count: int
    helped: bool
    from_link: bool
    started_at: dt.datetime
    counts_until: Annotated[dt.datetime | None, "When a Daily must be finished to count for the streak."]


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
    games: Annotated[list[GamePayload], "Today's, and an earlier one that is unfinished and can still count."]
    unbegun: list[UnbegunPayload]
    first_date: Annotated[dt.date, "The earliest Daily."]
    past_price: Annotated[int, "What unlocking a past Daily costs."]


class SameWordsPayload(TypedDict):
    """What a link shows before it is followed. It holds no word."""

    name: str
    won: bool
    guesses: int
    mode: Mode
    length: int
    difficulty: Difficulty
    hard: bool
    puzzle_count: int
    game: Annotated[str | None, "Your own game with these words, if you have one."]


class DatePayload(TypedDict):
    date: dt.date
    state: selectors.DateState
    game: str | None


class UnlockPayload(TypedDict):
    date: dt.date
    mode: Mode
    coins: Annotated[int, "The balance left."]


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
        "first_date": FIRST_DATE,
        "past_price": PAST_DAILY_PRICE,
    }


def same_words_payload(source: Game, *, viewer: User | None) -> SameWordsPayload:
    options = selectors.state_of(source).options
    own = selectors.game_with_words_of(source, player=viewer) if viewer else None
    return {
        "name": source.player.name,
        "won": source.status == Status.WON,
        "guesses": source.guesses,
        "mode": options.mode,
        "length": options.length,
        "difficulty": options.difficulty,
        "hard": options.hard,
        "puzzle_count": options.puzzles,
        "game": own.public_id if own else None,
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
