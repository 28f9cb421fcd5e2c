"""Words to guess wrongly with, and looking for answers where they should not be."""

from functools import cache

from matches.rules.options import Difficulty
from matches.words import lists
from tests.support.servers import ROOT


def misses(answers, *, played=()):
    """Accepted words that are none of the answers, and not on the board."""
    avoid = {*answers, *played}
    return (word for word in lists.answers(len(answers[0]), Difficulty.EXPERT) if word not in avoid)


def given_away(text, *answers):
    """Those in the text. A drawn answer may be a word that our pages and frames hold anyway, such as "snapshot"."""
    return [answer for answer in answers if answer in text and answer not in _our_own_text()]


@cache
def _our_own_text():
    patterns = ("templates/**/*.html", "matches/play/payloads.py", "matches/rules/*.py")
    return " ".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))
