"""The input that Solo games and matches share."""

from collections.abc import Mapping
from typing import Any, TypedDict

from rest_framework import serializers

from matches.rules.clocks import CLOCKS, Clock
from matches.rules.match import TABLE_SIZES
from matches.rules.options import LENGTHS, Difficulty, Mode, Options, choose_options
from matches.rules.puzzles import normalise
from wordgame.core.refusals import Code, invalid

LONGEST_INPUT = 100
BAD_WORD = (Code.WRONG_LENGTH, Code.UNKNOWN_WORD, Code.REPEATED_WORD, Code.HARD_MODE)


class OptionsBody(serializers.Serializer):
    mode = serializers.ChoiceField([mode.value for mode in Mode])
    length = serializers.IntegerField(default=5, help_text=f"{LENGTHS[0]} to {LENGTHS[-1]} letters.")
    difficulty = serializers.ChoiceField([level.value for level in Difficulty], default=Difficulty.STANDARD.value)
    hard = serializers.BooleanField(default=False)
    puzzles = serializers.IntegerField(default=None, allow_null=True, help_text="5, 7 or 10 for GO; 5 by default.")


class TableBody(OptionsBody):
    clock = serializers.ChoiceField(list(CLOCKS))
    seats = serializers.IntegerField(min_value=TABLE_SIZES[0], max_value=TABLE_SIZES[-1], default=2)


class Terms(TypedDict):
    options: Options
    clock: Clock
    seats: int


class GuessBody(serializers.Serializer):
    """Describes a guess for OpenAPI. `read_guess` checks one, without building a serializer for every frame."""

    word = serializers.CharField(max_length=LONGEST_INPUT)
    move = serializers.IntegerField(min_value=0, help_text="How many guesses the game held when the player chose.")


def read_options(body: Mapping[str, Any]) -> Options:
    """From what an `OptionsBody` has validated."""
    return choose_options(
        body["mode"], length=body["length"], difficulty=body["difficulty"], hard=body["hard"], puzzles=body["puzzles"]
    )


def read_table(body: Mapping[str, Any]) -> Terms:
    """From what a `TableBody` has validated."""
    return {"options": read_options(body), "clock": CLOCKS[body["clock"]], "seats": body["seats"]}


def read_guess(data: Mapping[str, Any]) -> tuple[str, int]:
    word, move = data.get("word"), data.get("move")
    if not isinstance(word, str) or len(word) > LONGEST_INPUT:
        raise invalid("word", f"A guess needs `word`: text of at most {LONGEST_INPUT} characters.")
    if type(move) is not int or move < 0:
        raise invalid("move", "A guess needs `move`: the number of guesses that the game holds.")
    return normalise(word), move
