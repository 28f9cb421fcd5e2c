import json

import pytest

from matches.words.recipe import wordnet
from matches.words.recipe.sources import NPM_VERSIONS


class TinySources:
    """Empty packages in their real formats, for a test to add words to."""

    def __init__(self, folder):
        self.folder = folder
        self.scowl("english", 10, "")
        for name in wordnet.FILES:
            self.append(f"wordnet/{name}", "  1 This indented line stands for the licence.")
        for name, version in NPM_VERSIONS.items():
            self.write(f"node_modules/{name}/package.json", json.dumps({"version": version}))
        self.word_list("")
        self.cuss()
        self.naughty_words()

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def append(self, name, line):
        path = self.folder / name
        self.write(name, (path.read_text(encoding="utf-8") if path.exists() else "") + line + "\n")

    def scowl(self, spelling, level, words, kind="words"):
        self.append(f"scowl/{spelling}-{kind}.{level}", "\n".join(words.split()))

    def synset(self, part, words, *, gloss="", pointer=""):
        members = " ".join(f"{word} 0" for word in words.split())
        pointers = f"001 {pointer}" if pointer else "000"
        self.append(f"wordnet/data.{part}", f"00000001 03 n {len(words.split()):02x} {members} {pointers} | {gloss}  ")

    def word_list(self, words):
        self.write("node_modules/word-list/words.txt", "\n".join(words.split()))

    def cuss(self, **ratings):
        entries = ",\n".join(f"  {word}: {rating}" for word, rating in ratings.items())
        self.write("node_modules/cuss/index.js", f"export const cuss = {{\n{entries}\n}}\n")

    def naughty_words(self, *words):
        self.write("node_modules/naughty-words/en.json", json.dumps(words))


@pytest.fixture
def tiny(tmp_path):
    return TinySources(tmp_path)
