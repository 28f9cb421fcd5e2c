"""Tells an inflected form, which makes a poor answer, from a word in its own right."""

import re
from collections.abc import Container

from matches.words.recipe.wordnet import WordNet


def is_inflected(word: str, *, wordnet: WordNet, known: Container[str]) -> bool:
    """Whether this is a plural or a regular form of one of the `known` words. "Wrote" and "began" are not."""

    def has_stem(ending: str) -> bool:
        return word.endswith(ending) and any(stem in known for stem in _stems(word.removesuffix(ending)))

    if word.endswith("s") and not word.endswith("ss"):
        if word.endswith(("us", "is")) and wordnet.defines(word):
            return False
        if (len(word) > 3 and word[:-1] in known) or has_stem("es"):
            return True
    if has_stem("ed"):
        # "Seed" and "speed" only look like past tenses.
        return word not in wordnet.headwords["verb"] and not (
            word.endswith("eed") and word in wordnet.headwords["noun"]
        )
    if wordnet.defines(word):
        return False
    is_irregular_plural = word in wordnet.irregular["noun"] or (word.endswith("men") and f"{word[:-3]}man" in known)
    return is_irregular_plural or any(has_stem(ending) for ending in ("ing", "er", "est"))


def _stems(root: str) -> list[str]:
    """What a word may have been before its ending was added: walk, bake, carry, stop, die, panic."""
    if len(root) < 2:
        return []
    return [
        root,
        f"{root}e",
        re.sub(r"i$", "y", root),
        re.sub(r"(.)\1$", r"\1", root),
        re.sub(r"y$", "ie", root),
        re.sub(r"ck$", "c", root),
    ]
