import shutil
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def build_words(tiny):
    """What the command printed, and the files that it wrote."""
    printed, output = StringIO(), tiny.folder / "lists"
    folders = {"scowl": tiny.folder / "scowl", "wordnet": tiny.folder / "wordnet", "npm": tiny.folder, "output": output}
    call_command("build_words", *(f"--{name}={path}" for name, path in folders.items()), stdout=printed)
    return printed.getvalue(), {path.relative_to(output).as_posix(): path.read_bytes() for path in output.glob("*/*")}


def test_it_writes_both_lists_and_applies_the_block_list(tiny):
    tiny.scowl("english", 10, "water bimbo")
    printed, files = build_words(tiny)
    assert files["accepted/05.txt"] == b"bimbo\nwater\n"
    assert files["answers/05.txt"] == b"water\n"
    assert "2 accepted,     1 answers" in printed


def test_the_order_of_a_source_changes_nothing(tiny):
    words = ["water", "house", "money", "zebra", "brick"]
    tiny.write("scowl/english-words.10", "\n".join(words))
    first = build_words(tiny)
    tiny.write("scowl/english-words.10", "\n".join(reversed(words)))
    assert build_words(tiny) == first


@pytest.mark.parametrize(
    ("folder", "advice"),
    [
        ("scowl", "SCOWL is not in .*apt-get install scowl"),
        ("wordnet", "WordNet is not in .*apt-get install wordnet-base"),
        ("node_modules/cuss", r"lacks cuss 2\.2\.0\. Run: npm install .*cuss@2\.2\.0"),
    ],
)
def test_a_missing_source_is_named_and_nothing_is_written(tiny, folder, advice):
    shutil.rmtree(tiny.folder / folder)
    with pytest.raises(CommandError, match=advice):
        build_words(tiny)
    assert not (tiny.folder / "lists").exists()


def test_another_version_of_an_npm_package_is_refused(tiny):
    tiny.write("node_modules/word-list/package.json", '{"version": "3.0.0"}')
    with pytest.raises(CommandError, match=r"lacks word-list 4\.1\.0"):
        build_words(tiny)
