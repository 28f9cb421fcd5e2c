"""Words to guess wrongly with."""

from matches.rules.options import Difficulty
from matches.words import lists


def misses(answers, *, played=()):
    """Accepted words that are none of the answers, and not on the board."""
    avoid = {*answers, *played}
    return (word for word in lists.answers(len(answers[0]), Difficulty.EXPERT) if word not in avoid)
