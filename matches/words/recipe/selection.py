"""Chooses the accepted guesses and the answers, and puts the answers in order."""

import math
import re
import zlib
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

from matches.rules.options import LENGTHS
from matches.words.recipe.inflections import is_inflected
from matches.words.recipe.sources import ACCEPTED_LEVEL, EVERYDAY_LEVEL, FAMILIAR_LEVEL, Sources

LONG_WORD = 16
FEWEST_LONG_ANSWERS = 40

ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


@dataclass(frozen=True, slots=True)
class WordLists:
    """The words of one length."""

    accepted: list[str]
    answers: list[str]


def read_blocked() -> frozenset[str]:
    text = Path(__file__).with_name("blocked.txt").read_text(encoding="utf-8-sig")
    return frozenset(re.sub(r"#.*", "", text.lower()).split())


def select(sources: Sources, *, blocked: Set[str]) -> dict[int, WordLists]:
    guesses = _guesses(sources)
    barred = sources.profanities | sources.wordnet.slurs | set(blocked)
    by_length = {length: sorted(word for word in guesses if len(word) == length) for length in LENGTHS}
    return {
        length: WordLists(words, _answers([word for word in words if word not in barred], length, sources))
        for length, words in by_length.items()
    }


def _guesses(sources: Sources) -> set[str]:
    words = sources.word_list | {word for word, level in sources.levels.items() if level <= ACCEPTED_LEVEL}
    rarities = set(sources.levels).union(*sources.wordnet.headwords.values())
    words |= {word for word in rarities if len(word) >= LONG_WORD}
    return {word for word in words if re.fullmatch(r"[a-z]+", word)}


def _answers(words: list[str], length: int, sources: Sources) -> list[str]:
    fair = [word for word in words if word in sources.american_levels and _is_fair(word, sources)]
    fair.sort(key=lambda word: _rank(word, sources))
    familiar = [word for word in fair if _is_familiar(word, sources)]
    if length < LONG_WORD or len(familiar) >= FEWEST_LONG_ANSWERS:
        return familiar
    return (familiar + [word for word in fair if not _is_familiar(word, sources)])[:FEWEST_LONG_ANSWERS]


def _is_familiar(word: str, sources: Sources) -> bool:
    level = sources.american_levels[word]
    return level <= EVERYDAY_LEVEL or (level <= FAMILIAR_LEVEL and sources.wordnet.defines(word))


def _is_fair(word: str, sources: Sources) -> bool:
    return (
        re.search(r"[aeiouy]", word) is not None
        and not ROMAN_NUMERAL.fullmatch(word)
        and not is_inflected(word, sources)
    )


def _rank(word: str, sources: Sources) -> tuple[float, bool, int]:
    """Sorts the best-known word first. Ties go by checksum, or a difficulty would favour the start of the alphabet."""
    fame = math.log1p(sources.wordnet.uses[word]) - sources.american_levels[word] / 10
    return -fame, not sources.wordnet.defines(word), zlib.crc32(word.encode())


def write_lists(lists: dict[int, WordLists], folder: Path) -> None:
    for length, words in lists.items():
        for kind, listed in (("accepted", words.accepted), ("answers", words.answers)):
            (folder / kind).mkdir(parents=True, exist_ok=True)
            (folder / kind / f"{length:02}.txt").write_text(
                "".join(f"{word}\n" for word in listed), encoding="ascii", newline="\n"
            )
