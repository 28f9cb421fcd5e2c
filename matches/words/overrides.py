"""Moderators' changes to the lists. Each server keeps a copy in `lists`, so a guess never costs a query."""

import re
import threading

from django.db import transaction

from matches.rules.options import CHAINS, LENGTHS, Difficulty
from matches.words import lists
from matches.words.models import Override
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal, invalid

# Enough of the five-letter standard list for the Daily's word not to return within 1,000 days.
SHARE_KEPT = 2 / 3
_WORD = re.compile(f"[a-z]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
_loading = threading.Lock()


def load() -> None:
    with _loading:  # or an older reading could replace a newer one
        lists.override(accept=_words(Override.Kind.ACCEPTED), withdraw=_words(Override.Kind.WITHDRAWN))


def check_spelling(word: str) -> None:
    if not _WORD.fullmatch(word):
        raise invalid("word", f"A word is {LENGTHS[0]} to {LENGTHS[-1]} letters from a to z.")


@transaction.atomic
def add(*, word: str, kind: str) -> bool:
    """False if that change has been made already."""
    check_spelling(word)
    database.lock("word overrides")
    if Override.objects.filter(word=word, kind=kind).exists():
        return False
    if kind == Override.Kind.WITHDRAWN:
        _check_may_withdraw(word)
    elif word in lists.accepted(len(word)):
        raise Refusal(Code.NO_EFFECT, f"{word.upper()} is accepted already.")
    Override.objects.update_or_create(word=word, defaults={"kind": kind})
    transaction.on_commit(load)
    return True


def remove(*, override: Override) -> bool:
    """False if it has been removed already."""
    removed, _ = Override.objects.filter(pk=override.pk).delete()
    transaction.on_commit(load)
    return bool(removed)


def _check_may_withdraw(word: str) -> None:
    if word not in lists.answers(len(word), Difficulty.EXPERT):
        raise Refusal(Code.NO_EFFECT, f"{word.upper()} is not among the answers.")
    gone = _words(Override.Kind.WITHDRAWN) | {word}
    for difficulty in Difficulty:
        answers = set(lists.answers(len(word), difficulty))
        if len(answers - gone) < max(CHAINS[-1], SHARE_KEPT * len(answers)):
            raise Refusal(Code.NOT_ALLOWED_NOW, f"That would leave too few {difficulty} answers of that length.")


def _words(kind: str) -> frozenset[str]:
    return frozenset(Override.objects.filter(kind=kind).values_list("word", flat=True))
