"""What the recipe needs from WordNet's database files, whose format is described in wndb(5)."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
FILES = ("cntlist.rev", "noun.exc", *(f"data.{part}" for part in PARTS_OF_SPEECH))

# The usage domains "ethnic slur", "disparagement" and "obscenity", by their offsets in WordNet 3.0's data.noun.
OFFENSIVE_USAGES = frozenset({"06718862", "06717170", "07124340"})


@dataclass(frozen=True, slots=True)
class WordNet:
    headwords: dict[str, set[str]]  # by part of speech; names keep their capitals
    irregular_plurals: set[str]
    uses: Counter[str]  # in the glosses and in the sense-tagged texts
    slurs: set[str]

    def defines(self, word: str) -> bool:
        return any(word in words for words in self.headwords.values())


def read_wordnet(folder: Path) -> WordNet:
    headwords: dict[str, set[str]] = {part: set() for part in PARTS_OF_SPEECH}
    uses: Counter[str] = Counter()
    offensive: set[str] = set()
    harmless: set[str] = set()
    for part in PARTS_OF_SPEECH:
        for line in _lines(folder / f"data.{part}"):
            entry, _, gloss = line.partition(" | ")
            uses.update(re.findall(r"[a-z]+", gloss.lower()))
            for word, is_offensive in _senses(entry):
                headwords[part].add(word)
                (offensive if is_offensive else harmless).add(word)
    for line in _lines(folder / "cntlist.rev"):
        sense, _, count = line.split()
        uses[sense.partition("%")[0]] += int(count)
    plurals = {form for form, *stems in map(str.split, _lines(folder / "noun.exc")) if form not in stems}
    # "Tool" and "queen" have an offensive sense too: only words with no other count as slurs.
    return WordNet(headwords, plurals, uses, offensive - harmless)


def _senses(entry: str) -> Iterator[tuple[str, bool]]:
    """Each word of a synset, and whether it is tagged as offensive there."""
    fields = entry.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    # A pointer starts from the word with that number, or from them all if it is 0.
    tagged = {
        int(source, 16)
        for usage, source in re.findall(r";u (\d{8}) n ([0-9a-f]{2})", entry)
        if usage in OFFENSIVE_USAGES
    }
    for number, word in enumerate(words, start=1):
        yield word.partition("(")[0], bool(tagged & {0, number})


def _lines(path: Path) -> list[str]:
    """The file's lines without the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]
