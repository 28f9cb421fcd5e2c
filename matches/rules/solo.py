"""A Solo game as an immutable value: its answers, and the steps that brought it to where it is."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import reduce
from string import ascii_lowercase
from typing import NamedTuple

from economy import rules as economy
from matches.rules.marks import GREEN, mark
from matches.rules.options import Options
from matches.rules.puzzles import Puzzle, Row, open_puzzle

LETTERS_REMOVED = 5
DECIDE_WITHIN_MS = 24 * 3600 * 1000


class Status(StrEnum):
    ACTIVE = "active"
    OUT_OF_ATTEMPTS = "out_of_attempts"
    WON = "won"
    LOST = "lost"
    DROPPED = "dropped"


OPEN = (Status.ACTIVE, Status.OUT_OF_ATTEMPTS)
PLAYED_OUT = (Status.WON, Status.LOST)


class Item(StrEnum):
    REVEAL = "reveal"
    REMOVE = "remove"
    EXTRA_GUESS = "extra_guess"


HELP_PRICES = {Item.REVEAL: economy.REVEAL_PRICE, Item.REMOVE: economy.REMOVE_PRICE}


class Move(StrEnum):
    GUESS = "guess"
    GIVE_UP = "give_up"
    LAPSE = "lapse"


class Step(NamedTuple):
    """One stored change. It holds whatever chance or the wallet decided, so that a replay needs neither."""

    kind: str  # a Move or an Item
    letters: str = ""  # the word guessed, or the letters removed
    price: int = 0
    final: bool = False  # the last attempt of a player who could not afford another


class Help(NamedTuple):
    """What was bought for one puzzle."""

    revealed: tuple[int, ...] = ()
    removed: str = ""


class Solo(NamedTuple):
    options: Options
    answers: tuple[str, ...]
    puzzles: tuple[Puzzle, ...]  # those reached so far
    helps: tuple[Help, ...]  # one for each of them
    status: Status = Status.ACTIVE
    steps: tuple[Step, ...] = ()

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[-1]

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def version(self) -> int:
        return len(self.steps)

    @property
    def words(self) -> list[str]:
        return [step.letters for step in self.steps if step.kind == Move.GUESS]

    @property
    def move(self) -> int:
        return len(self.words)

    @property
    def solved(self) -> int:
        return sum(puzzle.solved for puzzle in self.puzzles)

    @property
    def helped(self) -> bool:
        return any(step.price for step in self.steps)

    @property
    def unknown_places(self) -> list[int]:
        known = {place for row in self.puzzle.rows for place, marked in enumerate(row.marks) if marked == GREEN}
        return sorted(set(range(self.options.length)) - known - set(self.helps[-1].revealed))

    @property
    def removable_letters(self) -> set[str]:
        tried = "".join(row.word for row in self.puzzle.rows)
        return set(ascii_lowercase) - set(self.puzzle.answer + tried + self.helps[-1].removed)

    @property
    def prices(self) -> Mapping[Item, int]:
        """What is on offer now."""
        if self.status is Status.ACTIVE:
            return HELP_PRICES
        if self.status is not Status.OUT_OF_ATTEMPTS:
            return {}
        placed = max(row.marks.count(GREEN) for row in self.puzzle.guesses)
        bought = sum(step.kind == Item.EXTRA_GUESS for step in self.steps)
        return {Item.EXTRA_GUESS: economy.extra_guess_price(length=self.options.length, placed=placed, bought=bought)}


def replay(options: Options, answers: tuple[str, ...], steps: Iterable[Step] = ()) -> Solo:
    return reduce(advance, steps, Solo(options, answers, (open_puzzle(answers, 0),), (Help(),)))


def advance(game: Solo, step: Step) -> Solo:
    """The game after a step that has been allowed. `solo_moves` decides which are."""
    game = game._replace(steps=(*game.steps, step))
    bought = game.helps[-1]
    match step.kind:
        case Move.GUESS:
            return _guessed(game, step)
        case Item.REVEAL:
            return _with_help(game, bought._replace(revealed=(*bought.revealed, game.unknown_places[0])))
        case Item.REMOVE:
            return _with_help(game, bought._replace(removed=bought.removed + step.letters))
        case Item.EXTRA_GUESS:
            longer = game.puzzle._replace(attempts=game.puzzle.attempts + 1)
            return game._replace(puzzles=(*game.puzzles[:-1], longer), status=Status.ACTIVE)
        case _:
            return game._replace(status=Status.LOST if game.move else Status.DROPPED)


def _with_help(game: Solo, bought: Help) -> Solo:
    return game._replace(helps=(*game.helps[:-1], bought))


def _guessed(game: Solo, step: Step) -> Solo:
    puzzle = game.puzzle.with_row(Row(step.letters, mark(game.puzzle.answer, step.letters)))
    game = game._replace(puzzles=(*game.puzzles[:-1], puzzle))
    reached = len(game.puzzles)
    if puzzle.solved and reached == len(game.answers):
        return game._replace(status=Status.WON)
    if puzzle.solved:
        return game._replace(puzzles=(*game.puzzles, open_puzzle(game.answers, reached)), helps=(*game.helps, Help()))
    if len(puzzle.guesses) == puzzle.attempts:
        return game._replace(status=Status.LOST if step.final else Status.OUT_OF_ATTEMPTS)
    return game
