"""The words that the solver knows: one length's answers. Accepted guesses include slurs, which it must not play."""

from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_lowercase

import numpy as np

from matches.rules.hard_mode import demands
from matches.rules.options import Difficulty
from matches.rules.puzzles import Row
from matches.solver.codes import Floats, Ints, code_of, mark_all, mark_pairs, spell
from matches.words import lists

# Up to this length a code is one byte, and every pair of words is marked in advance.
LONGEST_TABLED = 5


class Lexicon:
    """Words, best known first. The rest of the solver names a word by its index here."""

    def __init__(self, words: Sequence[str], table: Ints | None = None) -> None:
        self.words = tuple(words)
        self.length = len(words[0])
        self.index = {word: index for index, word in enumerate(words)}
        self.letters = spell(words)
        alphabet = np.arange(len(ascii_lowercase), dtype=np.uint8)
        self.copies = (self.letters == alphabet[:, None, None]).sum(axis=1, dtype=np.uint8)
        self._table = table

    def including(self, words: Iterable[str]) -> "Lexicon":
        """This lexicon, with any of these words that it lacks added at the end."""
        missing = sorted(set(words) - self.index.keys())
        return Lexicon([*self.words, *missing], self._table) if missing else self

    def answers(self, difficulty: Difficulty) -> Ints:
        return np.arange(len(lists.answers(self.length, difficulty)))

    def avoiding(self, words: Iterable[str], among: Ints) -> Ints:
        """Those of `among` that are none of these words."""
        avoided = [self.index[word] for word in words if word in self.index]
        return among[~np.isin(among, avoided)] if avoided else among

    def codes(self, answers: Ints, guesses: Ints) -> Ints:
        """The code of every guess against every answer, an answer to a row."""
        if self._table is None or max(answers.max(), guesses.max()) >= len(self._table):
            return mark_all(self.letters.take(answers, axis=1), self.letters.take(guesses, axis=1))
        return self._table[answers].take(guesses, axis=1)

    def fitting(self, rows: Iterable[Row], among: Ints) -> Ints:
        """Those of the words that could be the answer, given these rows."""
        for row in rows:
            guess = self.index.get(row.word, len(self.words))
            if self._table is None or among.max(initial=guess) >= len(self._table):
                codes = mark_pairs(self.letters.take(among, axis=1), spell([row.word]))
            else:
                codes = self._table[among, guess]
            among = among[codes == code_of(row.marks)]
        return among

    def legal(self, rows: Sequence[Row], *, hard: bool) -> Ints:
        """The words that a board with these rows would take."""
        allowed = np.ones(len(self.words), bool)
        allowed[[self.index[row.word] for row in rows if row.word in self.index]] = False
        if hard:
            placed, at_least, absent = demands((row.word, row.marks) for row in rows)
            for position, letter in placed.items():
                allowed &= self.letters[position] == ascii_lowercase.index(letter)
            for letter, count in at_least.items():
                allowed &= self.copies[ascii_lowercase.index(letter)] >= count
            for letter in absent:
                allowed &= self.copies[ascii_lowercase.index(letter)] == 0
        return np.flatnonzero(allowed)

    def telling(self, candidates: Ints, guesses: Ints) -> Floats:
        """A quick measure of how much each guess reveals: high when its letters divide the candidates evenly."""
        present = self.copies > 0
        share = present[:, candidates].mean(axis=1)
        scores: Floats = (share * (1 - share)) @ present[:, guesses]
        for letters in self.letters:
            share = np.bincount(letters[candidates], minlength=len(present)) / len(candidates)
            scores += (share * (1 - share))[letters[guesses]]
        return scores

    def shortlist(self, candidates: Ints, legal: Ints, *, pairs: int) -> Ints:
        """The legal words, or as many as can be marked against the candidates in about `pairs` markings.

        Half are the most telling. The rest are spread over the candidates and over all the others, for a duel.
        """
        room = max(16, pairs // len(candidates))
        if len(legal) <= room:
            return legal
        ranked = legal[np.argsort(-self.telling(candidates, legal), kind="stable")]
        return np.unique(
            np.concatenate([ranked[: room // 2], spread(ranked, room // 4), spread(candidates, room // 4)])
        )


def spread(words: Ints, most: int) -> Ints:
    """At most this many of the words, evenly spaced, the first and last included."""
    return words if len(words) <= most else words[np.linspace(0, len(words) - 1, most).astype(np.intp)]


@cache
def lexicon_for(length: int) -> Lexicon:
    words = lists.answers(length, Difficulty.EXPERT)
    return Lexicon(words, mark_all(spell(words), spell(words)) if length <= LONGEST_TABLED else None)
