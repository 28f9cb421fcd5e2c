from random import Random

from matches.rules.marks import mark
from matches.rules.options import Difficulty
from matches.rules.puzzles import Puzzle
from matches.words import lists


def plausible_guess(puzzle: Puzzle, luck: Random) -> str:
    """Any word that fits the board, and so one that Hard Mode takes too."""
    length = len(puzzle.answer)
    if not puzzle.rows:
        return luck.choice(lists.answers(length, Difficulty.CASUAL))
    # Sets rule out most words far more cheaply than marking them would.
    tried = {letter for row in puzzle.rows for letter in row.word}
    present, absent = tried & set(puzzle.answer), tried - set(puzzle.answer)
    words = list(filter(present.issubset, filter(absent.isdisjoint, lists.answers(length, Difficulty.EXPERT))))
    luck.shuffle(words)
    fitting = (word for word in words if all(mark(word, row.word) == row.marks for row in puzzle.rows))
    return next(fitting, puzzle.answer)
