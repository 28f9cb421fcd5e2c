"""Reviews of finished games. The same game and word lists always give the same review."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

import numpy as np

from matches.rules import moves
from matches.rules.match import Command, Kind, Match, Reason, Result
from matches.rules.options import Difficulty
from matches.rules.puzzles import Puzzle, Row
from matches.solver import coach, solo
from matches.solver.codes import Ints, code_of, outcomes_of
from matches.solver.duel import DuelJudge
from matches.solver.lexicon import Lexicon, lexicon_for
from matches.solver.pace import opening_bands, pace
from matches.solver.positions import position_of, untimed_match
from matches.solver.reports import Averages, Review, ReviewRow

MOST_LISTED = 12
# Markings for a whole review, shared between its guesses, so that a long game takes little longer than a short one.
_PAIRS = 20_000_000
# Values closer than this share of the skill scale count as equal.
_TIE = 0.002


class _Guess(NamedTuple):
    puzzle: int
    rows: tuple[Row, ...]  # the board before it
    row: Row


def review_solo(
    puzzles: Sequence[Puzzle], *, difficulty: Difficulty, hard: bool, withdrawn: frozenset[str] = frozenset()
) -> Review:
    """`puzzles` are those that were reached. The review gives their answers away, so the game must have ended."""
    lexicon = _lexicon(puzzles)
    pairs = _pairs_each(puzzles)
    rows = []
    for index, puzzle in enumerate(puzzles):
        for number, row in enumerate(puzzle.guesses, start=1):
            guess = _Guess(index, puzzle.rows[: puzzle.rows.index(row)], row)
            candidates = _candidates(lexicon, difficulty, puzzle.answer, guess.rows, withdrawn)
            if guess.rows:
                guesses = _contenders(lexicon, candidates, guess.rows, hard=hard, pairs=pairs)
            else:
                guesses = solo.openings(lexicon.length, difficulty)
            guesses = lexicon.avoiding(withdrawn - {puzzle.answer}, guesses)
            judged = _judged(solo.SoloJudge(lexicon, candidates, number == puzzle.attempts), guess, guesses)
            rows.append(replace(judged, comment=coach.comment(judged)))
    averages = _averages(rows)
    return Review(tuple(rows), (averages,), coach.solo_summary(rows, averages, won=puzzles[-1].solved))


def review_match(match: Match, *, difficulty: Difficulty, withdrawn: frozenset[str] = frozenset()) -> Review:
    if match.is_open:
        raise ValueError("A match is reviewed only after it has ended.")
    lexicon, pairs = _lexicon(match.puzzles), _pairs_each(match.puzzles)

    def judge_of(state: Match) -> DuelJudge:
        puzzle = state.puzzles[-1]
        candidates = _candidates(lexicon, difficulty, puzzle.answer, puzzle.rows, withdrawn)
        return DuelJudge(lexicon, candidates, position_of(state, difficulty))

    def chances_in(state: Match) -> tuple[float, ...]:
        if state.result:
            return _shares(state.result, len(state.seats))
        return tuple(round(chance, 3) for chance in judge_of(state).chances().tolist())

    rows: list[ReviewRow] = []
    earlier: list[tuple[float, ...]] = []
    previous = None
    for before, after in _replay(match):
        # Unless a seat has left in between, this guess starts where the last one ended.
        earlier.append((before is previous and rows[-1].chances) or chances_in(before))
        index, judge = len(before.puzzles) - 1, judge_of(before)
        guess = _Guess(index, before.puzzles[index].rows, after.puzzles[index].rows[-1])
        guesses = _contenders(lexicon, judge.candidates, guess.rows, hard=match.setup.hard, pairs=pairs)
        judged = _judged(judge, guess, lexicon.avoiding(withdrawn - {before.puzzles[index].answer}, guesses))
        rows.append(replace(judged, chances=chances_in(after), comment=coach.comment(judged)))
        previous = after

    turning_point = _turning_point(rows, earlier, match.result)
    return Review(
        rows=tuple(rows),
        averages=tuple(_averages([row for row in rows if row.seat == seat]) for seat in range(len(match.seats))),
        summary=coach.match_summary(rows, match.result, turning_point),
        chances_at_start=earlier[0] if earlier else None,
        chances_at_end=_shares(match.result, len(match.seats)) if match.result else None,
        turning_point=turning_point,
    )


def warm_up(length: int = 5) -> None:
    """Does now what the first review or bot's move of this length would otherwise wait for."""
    pace(length)
    for difficulty in Difficulty:
        solo.openings(length, difficulty)
        opening_bands(length, difficulty)


def _judged(judge: solo.SoloJudge | DuelJudge, guess: _Guess, contenders: Ints) -> ReviewRow:
    lexicon, candidates, row = judge.lexicon, judge.candidates, guess.row
    played = lexicon.index[row.word]
    guesses = np.union1d(contenders, [played])
    values = judge.values(guesses, keep=played)
    value, top = values[guesses == played].item(), values.max()
    scale = max(top - judge.floor(values), 1e-9)
    # Among equals the player's own word comes first, then one that fits, then the best known.
    equals = guesses[values >= top - _TIE * scale].tolist()
    fitting = set(candidates.tolist())
    best = min(equals, key=lambda word: (word != played, word not in fitting))
    left = lexicon.fitting([row], candidates)
    return ReviewRow(
        word=row.word,
        marks=row.marks,
        puzzle=guess.puzzle,
        seat=row.seat if isinstance(judge, DuelJudge) else None,
        candidates_before=len(candidates),
        candidates_after=len(left),
        words_before=_listed(lexicon, candidates),
        words_after=_listed(lexicon, left),
        fitted=played in fitting,
        best=lexicon.words[best],
        skill=100 if best == played else min(99, max(0, round(100 * (1 - (top - value) / scale)))),
        luck=_luck(judge, played, row.marks),
        expected=judge.shown(value),
        best_expected=judge.shown(values[guesses == best].item()),
    )


def _luck(judge: solo.SoloJudge | DuelJudge, played: int, marks: str) -> int:
    """The share of the candidates that would have made this word turn out worse, with equal ones counting half."""
    outcomes = outcomes_of(judge.lexicon.codes(judge.candidates, np.array([played])))
    values = judge.outcome_values(outcomes)
    better_by = values[outcomes.code == code_of(marks)].item() - values
    return round(50 + 50 * float(np.average(np.sign(better_by.round(9)), weights=outcomes.size)))


def _turning_point(rows: Sequence[ReviewRow], earlier: Sequence[Sequence[float]], result: Result | None) -> int | None:
    """The guess that did most for the winner. There is none if the board was not going the winner's way."""
    if result is None or (winner := result.winner) is None or not rows:
        return None
    later = np.array([row.chances for row in rows])
    if result.reason is not Reason.POINTS and later[-1, winner] < 2 / 3:
        return None
    rises = later[:, winner] - np.array(earlier)[:, winner]
    # When the lead swings to and fro, it is the last such swing that decided the match.
    return int(np.flatnonzero(rises == rises.max())[-1]) if rises.max() > 0 else None


def _replay(match: Match) -> Iterator[tuple[Match, Match]]:
    """The match before and after each guess. Time plays no part in a review, so a seat that leaves just resigns."""
    state = untimed_match(match.setup.answers, len(match.seats), hard=match.setup.hard)
    for command in match.log:
        if command.kind is Kind.GUESS:
            before, state = state, moves.apply(state, command._replace(at=0))
            yield before, state
        elif command.kind in (Kind.RESIGN, Kind.TIMEOUT, Kind.CLAIM):
            leaver = command.seat if command.kind is Kind.RESIGN else state.turn
            state = moves.apply(state, Command(Kind.RESIGN, leaver, 0))


def _lexicon(puzzles: Sequence[Puzzle]) -> Lexicon:
    words = [word for puzzle in puzzles for word in (puzzle.answer, *(row.word for row in puzzle.rows))]
    return lexicon_for(len(words[0])).including(words)


def _candidates(
    lexicon: Lexicon, difficulty: Difficulty, answer: str, rows: Sequence[Row], withdrawn: frozenset[str]
) -> Ints:
    # The answer counts even if it has left the lists since.
    listed, index = lexicon.answers(difficulty), lexicon.index[answer]
    listed = listed if index < len(listed) else np.append(listed, index)
    return lexicon.fitting(rows, lexicon.avoiding(withdrawn - {answer}, listed))


def _contenders(lexicon: Lexicon, candidates: Ints, rows: Sequence[Row], *, hard: bool, pairs: int) -> Ints:
    if len(candidates) == 1:
        return candidates
    return lexicon.shortlist(candidates, lexicon.legal(rows, hard=hard), pairs=pairs)


def _pairs_each(puzzles: Sequence[Puzzle]) -> int:
    return min(solo.PAIRS, _PAIRS // max(1, sum(len(puzzle.guesses) for puzzle in puzzles)))


def _listed(lexicon: Lexicon, words: Ints) -> tuple[str, ...] | None:
    return tuple(sorted(lexicon.words[word] for word in words)) if len(words) <= MOST_LISTED else None


def _averages(rows: Sequence[ReviewRow]) -> Averages:
    if not rows:
        return Averages(None, None)
    return Averages(round(mean(row.skill for row in rows)), round(mean(row.luck for row in rows)))


def _shares(result: Result, seats: int) -> tuple[float, ...]:
    return tuple(round((seat in result.top) / len(result.top), 3) for seat in range(seats))
