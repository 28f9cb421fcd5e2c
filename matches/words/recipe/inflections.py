"""Tells an inflected form, which makes a poor answer, from a word in its own right."""

import re

from matches.words.recipe.sources import FAMILIAR_LEVEL, Sources


def is_inflected(word: str, sources: Sources) -> bool:
    """Whether this is a plural or a regular form of another word. Irregular verbs, such as "wrote", are not."""
    wordnet, levels = sources.wordnet, sources.levels
    is_headword = wordnet.defines(word)

    def is_stem(stem: str) -> bool:
        # A headword needs a familiar stem: nobody takes "chaos" for the plural of "chao".
        return len(stem) > 1 and stem in levels and (levels[stem] <= FAMILIAR_LEVEL or not is_headword)

    def is_formed_with(ending: str) -> bool:
        return word.endswith(ending) and any(map(is_stem, _stems(word.removesuffix(ending))))

    if word.endswith("ss") or (is_headword and word.endswith(("us", "is"))):
        return False
    if word.endswith("s") and (is_stem(word[:-1]) or is_formed_with("es")):
        return not (is_headword and len(word) == 3)  # "gas", "yes"
    if is_formed_with("ed"):
        # "Feed" and "steed" only look like past tenses.
        return word not in wordnet.headwords["verb"] and not (
            word.endswith("eed") and word in wordnet.headwords["noun"]
        )
    if is_headword:
        return False
    is_irregular_plural = word in wordnet.irregular_plurals or (word.endswith("men") and is_stem(f"{word[:-3]}man"))
    return is_irregular_plural or any(map(is_formed_with, ("ing", "er", "est")))


def _stems(root: str) -> list[str]:
    """What a word may have been before its ending was added: walk, bake, carry, stop, die, panic."""
    changes = ((r"i$", "y"), (r"(.)\1$", r"\1"), (r"y$", "ie"), (r"ck$", "c"))
    return [root, f"{root}e", *(re.sub(before, after, root) for before, after in changes)] if len(root) > 1 else []
