from itertools import product

import pytest

from matches.words.recipe.selection import FEWEST_LONG_ANSWERS, select
from matches.words.recipe.sources import read_sources


def build(tiny, blocked=frozenset()):
    """The accepted words and the answers, shortest first."""
    sources = read_sources(scowl=tiny.folder / "scowl", wordnet_folder=tiny.folder / "wordnet", npm=tiny.folder)
    lists = select(sources, blocked=blocked).values()
    return {word for each in lists for word in each.accepted}, [word for each in lists for word in each.answers]


def test_guesses_come_from_every_spelling_and_from_word_list(tiny):
    tiny.scowl("american", 10, "color")
    tiny.scowl("british", 10, "colour")
    tiny.scowl("english", 80, "cecum")
    tiny.word_list("aahed")
    assert build(tiny) == ({"color", "colour", "cecum", "aahed"}, ["color"])


def test_only_plain_words_of_a_playable_length_are_guesses(tiny):
    tiny.scowl("english", 10, f"cat cat's café Paris a {'a' * 21}")
    tiny.scowl("english", 10, "etc", kind="abbreviations")
    assert build(tiny)[0] == {"cat"}


def test_the_rarest_words_are_guesses_only_when_long(tiny):
    tiny.scowl("english", 95, "aalii abdominothoracic")
    tiny.synset("adj", "abaxial anthropocentrical(a) well_intentioned_one")
    assert build(tiny)[0] == {"abdominothoracic", "anthropocentrical"}


def test_less_common_words_are_answers_only_if_wordnet_defines_them(tiny):
    tiny.scowl("english", 35, "whom")
    tiny.scowl("english", 50, "balsa thine")
    tiny.scowl("english", 55, "cecum")
    tiny.synset("noun", "balsa cecum")
    assert build(tiny)[1] == ["whom", "balsa"]


@pytest.mark.parametrize(
    ("stem", "forms"),
    [
        ("walk", "walks walked walking"),
        ("bake", "bakes baked baking"),
        ("carry", "carries carried"),
        ("big", "bigger biggest"),
        ("box", "boxes"),
        ("tie", "ties tied tying"),
        ("panic", "panicked"),
        ("fireman", "firemen"),
        ("goose", "geese"),
    ],
)
def test_inflected_forms_are_guesses_but_not_answers(tiny, stem, forms):
    tiny.scowl("english", 10, f"{stem} {forms}")
    tiny.append("wordnet/noun.exc", "geese goose")
    assert build(tiny) == ({stem, *forms.split()}, [stem])


def test_headwords_that_end_in_s_or_ed_are_still_inflections(tiny):
    tiny.scowl("english", 10, "arm arms armed")
    tiny.synset("noun", "arms")
    tiny.synset("adj", "armed")
    assert build(tiny)[1] == ["arm"]


@pytest.mark.parametrize(
    ("stem", "level", "word"),
    [("bake", 10, "baker"), ("build", 10, "building"), ("see", 10, "seed"), ("chao", 80, "chaos"), ("ye", 10, "yes")],
)
def test_words_that_only_look_inflected_are_answers(tiny, stem, level, word):
    tiny.scowl("english", level, stem)
    tiny.scowl("english", 10, word)
    tiny.synset("noun", word)
    assert word in build(tiny)[1]


def test_roman_numerals_and_words_without_a_vowel_are_not_answers(tiny):
    tiny.scowl("english", 10, "xiv lxii nth shy mix civil")
    assert set(build(tiny)[1]) == {"shy", "mix", "civil"}


def test_offensive_and_blocked_words_are_guesses_but_not_answers(tiny):
    words = "apple lemon mango peach melon"
    tiny.scowl("english", 10, words)
    tiny.cuss(apple=1, lemon=2)
    tiny.naughty_words("mango")
    tiny.synset("noun", "peach", pointer=";u 06718862 n 0000")
    assert build(tiny, blocked={"melon"}) == (set(words.split()), ["apple"])


def test_a_slur_tag_spares_synonyms_and_words_with_a_harmless_sense(tiny):
    tiny.scowl("english", 10, "apple lemon mango")
    tiny.synset("noun", "apple lemon", pointer=";u 06717170 n 0200")
    tiny.synset("noun", "mango", pointer=";u 06717170 n 0000")
    tiny.synset("noun", "mango")
    assert set(build(tiny)[1]) == {"apple", "mango"}


def test_answers_are_ordered_by_their_uses_and_their_level(tiny):
    tiny.scowl("english", 10, "brick water zebra")
    tiny.scowl("english", 35, "abbey brick")
    tiny.synset("noun", "river", gloss='Water; "deep water"')
    tiny.append("wordnet/cntlist.rev", "zebra%1:05:00:: 1 9")
    assert build(tiny)[1] == ["zebra", "water", "brick", "abbey"]


def test_long_answers_are_topped_up_with_rarer_words_after_the_familiar_ones(tiny):
    tiny.scowl("english", 35, "misrepresentation")
    tiny.scowl("english", 70, " ".join("a" * 14 + "".join(end) for end in product("bcfh", repeat=3)))
    answers = build(tiny)[1]
    assert len(answers) == FEWEST_LONG_ANSWERS
    assert answers[0] == "misrepresentation"
    assert answers[1:] != sorted(answers[1:])
