"""A match read guess by guess: how long each took, and how many answers still fitted."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from matches.play.replay import rewound
from matches.play.tables import Table, guessed_row
from matches.rules import moves
from matches.rules.marks import ABSENT, GREEN, mark, solves
from matches.rules.match import Kind, Match, Reason
from matches.rules.options import Difficulty, Options
from matches.rules.puzzles import Row
from matches.words import lists
from moderation import signs


class Turn(NamedTuple):
    puzzle: int
    board: tuple[Row, ...]  # as the player saw it
    row: Row
    thinking_ms: int


class Retelling(NamedTuple):
    turns: list[Turn]
    end: Match  # where the log leads, whatever was recorded or ruled


def retell(table: Table, *, began: int) -> Retelling:
    state = rewound(table.state, at=began)
    turns = []
    for command in table.state.log:
        before, state = state, moves.apply(state, command)
        if command.kind is Kind.GUESS:
            thinking_ms = max(0, command.at - before.since)
            turns.append(
                Turn(len(before.puzzles) - 1, before.puzzles[-1].rows, guessed_row(before, state), thinking_ms)
            )
    return Retelling(turns, state)


def fitting(board: Sequence[Row], options: Options) -> int:
    """How many answers fit these rows. It needs no knowledge of the real one, and no NumPy in the server."""
    if not board:
        return len(lists.answers(options.length, options.difficulty))
    likely = re.findall(_sieve(board), _answers_text(options.length, options.difficulty))
    return sum(all(mark(word, row.word) == row.marks for row in board) for word in likely)


def observe(table: Table, turns: Sequence[Turn], *, seat: int, entry: int) -> signs.Observation:
    """Of one seat in a ranked duel."""
    seats = table.state.seats
    brief = [sum(turn.row.seat == index for turn in turns) <= signs.FEW_GUESSES for index in range(len(seats))]
    own = [(turn, fitting(turn.board, table.options)) for turn in turns if turn.row.seat == seat]
    long_shots = [(turn, words) for turn, words in own if words >= signs.LONG_SHOT_WORDS]
    sure = [turn for turn, words in own if words == 1]
    return signs.Observation(
        entry=entry,
        match=table.pk,
        opponent=table.player(1 - seat).user_id or 0,
        quick=any(each.left and brief[index] for index, each in enumerate(seats)),
        resigned_early=seats[seat].left is Reason.RESIGNATION and brief[seat],
        first_guess_solves=sum(solves(turn.row.marks) for turn, _ in own if not turn.board),
        long_shot_hits=sum(solves(turn.row.marks) for turn, _ in long_shots),
        long_shot_chance=round(sum(1 / words for _, words in long_shots), 5),
        sure_turns=len(sure),
        sure_and_quick=sum(solves(turn.row.marks) and turn.thinking_ms <= signs.SURE_MS for turn in sure),
    )


def _sieve(board: Sequence[Row]) -> str:
    """A pattern that every fitting answer matches and few others do, which saves marking the whole list."""
    tiles = [(place, *tile) for row in board for place, tile in enumerate(zip(row.word, row.marks, strict=True))]
    present = {letter for _, letter, shown in tiles if shown != ABSENT}
    absent = "".join({letter for _, letter, _ in tiles} - present)
    greens = {place: letter for place, letter, shown in tiles if shown == GREEN}
    places = "".join(greens.get(place, f"[^ {absent}]") for place in range(len(board[0].word)))
    return f" {''.join(f'(?=[a-z]*{letter})' for letter in present)}({places})"


@cache
def _answers_text(length: int, difficulty: Difficulty) -> str:
    return " " + " ".join(lists.answers(length, difficulty))
