"""Finds and reads the packages that the lists are made from."""

import json
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from matches.words.recipe import wordnet

NPM_VERSIONS = {"word-list": "4.1.0", "cuss": "2.2.0", "naughty-words": "1.2.0"}
ANSWER_SPELLINGS = ("english", "american")

# SCOWL's levels run from 10, the commonest words, to 95, the rarest.
EVERYDAY_LEVEL = 35
FAMILIAR_LEVEL = 50
ACCEPTED_LEVEL = 80


class MissingSourceError(Exception):
    """Says which packages are missing and how to get them."""


@dataclass(frozen=True, slots=True)
class Sources:
    levels: dict[str, int]  # SCOWL's level for each word, in any spelling
    american_levels: dict[str, int]
    word_list: set[str]
    profanities: set[str]
    wordnet: wordnet.WordNet


def read_sources(*, scowl: Path, wordnet_folder: Path, npm: Path) -> Sources:
    """`npm` is the folder that holds node_modules."""
    _require(scowl=scowl, wordnet_folder=wordnet_folder, npm=npm)
    modules = npm / "node_modules"
    sure_profanities = re.findall(r"^ +(\w+): 2,?$", _text(modules / "cuss/index.js"), re.MULTILINE)
    return Sources(
        levels=_levels(scowl, ("*",)),
        american_levels=_levels(scowl, ANSWER_SPELLINGS),
        word_list=set(_text(modules / "word-list/words.txt").split()),
        profanities={*sure_profanities, *json.loads(_text(modules / "naughty-words/en.json"))},
        wordnet=wordnet.read_wordnet(wordnet_folder),
    )


def _require(*, scowl: Path, wordnet_folder: Path, npm: Path) -> None:
    problems = []
    if not (scowl / "english-words.10").is_file():
        problems.append(f"SCOWL is not in {scowl}. Get it with: apt-get install scowl")
    if not all((wordnet_folder / name).is_file() for name in wordnet.FILES):
        problems.append(f"WordNet is not in {wordnet_folder}. Get it with: apt-get install wordnet-base")
    wanted = [
        f"{name} {version}"
        for name, version in NPM_VERSIONS.items()
        if _installed_version(npm / "node_modules" / name) != version
    ]
    if wanted:
        pinned = [f"{name}@{version}" for name, version in NPM_VERSIONS.items()]
        install = shlex.join(["npm", "install", "--no-save", "--prefix", str(npm), *pinned])
        problems.append(f"{npm / 'node_modules'} lacks {', '.join(wanted)}. Run: {install}")
    if problems:
        raise MissingSourceError("\n".join(problems))


def _installed_version(package: Path) -> str | None:
    manifest = package / "package.json"
    return json.loads(_text(manifest))["version"] if manifest.is_file() else None


def _levels(scowl: Path, spellings: tuple[str, ...]) -> dict[str, int]:
    lists = [(int(path.suffix[1:]), path) for spelling in spellings for path in scowl.glob(f"{spelling}-words.*")]
    # The lowest level comes last, so it is the one that a word keeps.
    return {word: level for level, path in sorted(lists, reverse=True) for word in _text(path).split()}


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
