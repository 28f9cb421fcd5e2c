"""The review's sentences. In a match they name words, never players, so that one review serves every reader."""

from collections.abc import Sequence

from matches.rules.marks import solves
from matches.rules.match import Reason, Result
from matches.solver.reports import Averages, ReviewRow

_STRONG = 90
_SOUND = 70
_LUCKY = 75
_UNLUCKY = 25
_NO_GUESS = "No guess was made, so there is nothing to review."
_ENDINGS = {
    Reason.RESIGNATION: "a resignation",
    Reason.TIMEOUT: "the clock",
    Reason.ABANDONMENT: "a player leaving",
}


def comment(row: ReviewRow) -> str:
    word, best = row.word.upper(), row.best.upper()
    if solves(row.marks):
        if row.candidates_before == 1:
            return f"Only {word} was left. Well found!"
        return f"{word} was one of {row.candidates_before:,} words that fitted, and the right one!"
    if row.candidates_before == 1 and row.words_before and row.best != row.word:
        return f"Only {row.words_before[0].upper()} fitted by now. The last word is often the hardest to see."
    return f"{_verdict(row, word, best)} {_aftermath(row)}"


def solo_summary(rows: Sequence[ReviewRow], averages: Averages, *, won: bool) -> str:
    if averages.skill is None or averages.luck is None:
        return _NO_GUESS
    ending = f"Solved in {_count(len(rows), 'guess', 'guesses')}" if won else "This one got away"
    if averages.luck >= 65:
        ending += ", with luck on your side" if won else ", though the tiles were kind"
    elif averages.luck <= 35:
        ending += ", with little help from luck"
    weakest = min(rows, key=lambda row: row.skill)
    if weakest.skill >= _STRONG:
        return f"{ending}. Every guess was a strong one."
    return f"{ending}. The guess to learn from is {weakest.word.upper()}, where {weakest.best.upper()} was stronger."


def match_summary(rows: Sequence[ReviewRow], result: Result | None, turning_point: int | None) -> str:
    if not rows:
        return _NO_GUESS
    if result is None:
        return "This match has no result."
    if result.reason is Reason.RULING:
        return "A moderator decided this match."
    if result.winner is None:
        return (
            "A draw was agreed." if result.reason is Reason.AGREEMENT else "A draw, with the points level at the top."
        )
    ended = "" if result.reason is Reason.POINTS else f"The match was ended by {_ENDINGS[result.reason]}. "
    if turning_point is None:
        return f"{ended}No guess had turned the board the winner's way."
    row = rows[turning_point]
    turned = f"{ended}The turning point was guess {turning_point + 1}, {row.word.upper()}"
    if solves(row.marks):
        odds = f" with {row.candidates_before:,} words still possible" if row.candidates_before > 1 else ""
        return f"{turned}, which solved the puzzle{odds}."
    if row.seat != result.winner and row.skill < _SOUND:
        return f"{turned}: {row.best.upper()} would have kept better chances."
    if row.seat != result.winner:
        return f"{turned}: a fair choice, but its marks helped the other side."
    return f"{turned}, which left {_count(row.candidates_after, 'word', 'words')} to choose from."


def _verdict(row: ReviewRow, word: str, best: str) -> str:
    if row.best == row.word:
        return f"Nothing beat {word} here."
    if row.skill >= _STRONG:
        return f"{word} was a strong choice, close behind {best}."
    if row.skill >= _SOUND:
        return f"{word} was sound, and {best} a little better."
    if row.seat is not None and row.best_expected - row.expected < 0.02:
        return f"{best} was a better try than {word}, though little hung on it."
    if row.seat is not None:
        return f"{best} was worth a look: {row.best_expected:.0%} to win, against {row.expected:.0%} for {word}."
    if row.fitted:
        return f"{word} could have been it, but {best} would have told you more."
    return f"{word} was not one of the words left, and {best} would have got you further."


def _aftermath(row: ReviewRow) -> str:
    left = _count(row.candidates_after, "word", "words")
    if row.candidates_after == row.candidates_before:
        return f"It {'ruled nothing out' if row.seat is None else 'gave nothing away'}, with {left} left."
    if row.seat is not None and row.candidates_after == 1:
        return f"{'Unluckily, it' if row.luck <= _UNLUCKY else 'It'} left just one word to find."
    if row.luck >= _LUCKY:
        return f"The tiles were kind, leaving {left}."
    if row.luck <= _UNLUCKY:
        return f"The tiles were unkind, leaving {left}."
    return f"It left {left} of {row.candidates_before:,}."


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
