"""Reading one row as a game or as a player's start."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from clubs.files import cells, headings
from clubs.files.cells import BLANKS, Scores, Unreadable, quoted
from clubs.files.columns import SCORES, Role, seat_columns
from clubs.files.dates import is_date
from clubs.files.limits import MAX_GAMES_PLAYED, MAX_RATING
from clubs.files.names import Roster, name_key
from clubs.files.reading import Start
from clubs.files.sheets import Row
from clubs.systems import DRAW, LOSS, WIN, outcomes

_WON = re.compile(r" (wins|won|win)$")
# The last is a draw such as 1-1 that a spreadsheet has turned into a date.
_NO_WINNER = re.compile(r"void|cancell?ed|postponed|abandoned|not played|stalemate|draw .*|\d{4}-(\d\d)-\1")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class RowReader:
    def __init__(self, roles: Sequence[Role], header: Sequence[str], rows: Sequence[Row]) -> None:
        self._column = {role: column for column, role in enumerate(roles)}
        self._header = header
        self.seats = seat_columns(roles)
        self.roster = Roster(cell for cell, _ in Counter(r.cells[c] for r in rows for c in self.seats).most_common())
        self._winner_first = Role.PLAYER_1 not in roles
        self._scores = [self._column.get(role) for role in SCORES[: len(self.seats)]]
        self._winner, self._result, self._draw = map(self._column.get, (Role.WINNER, Role.RESULT, Role.DRAW))
        self._extra_seats = [c for c, heading in enumerate(header) if headings.is_fifth_player(heading)]
        self._sides = self._words_for_seats()
        # A file repeats a few values many times.
        self._read_score, self._read_result, self._key = cache(cells.score), cache(cells.result), cache(name_key)
        self._casts_doubt = cache(lambda cell: _NO_WINNER.fullmatch(cells.plain(cell)))

    def start(self, row: list[str]) -> tuple[str, Start] | None:
        """A row with one player and their rating, or the games they have already played."""
        if Role.STARTING_RATING not in self._column or any(row[column] for column in self.seats[1:]):
            return None
        rating = self._whole(row, Role.STARTING_RATING, -MAX_RATING, MAX_RATING)
        games = self._whole(row, Role.GAMES_ALREADY_PLAYED, 0, MAX_GAMES_PLAYED)
        if rating is None and games is None and len(self.seats) > 1:
            return None
        if not (name := self.roster[row[self.seats[0]]]):
            raise Unreadable("The player's name is missing.")
        return name, Start(rating, games or 0, self._whole(row, Role.PEAK_RATING, -MAX_RATING, MAX_RATING))

    def game(self, row: list[str]) -> tuple[Sequence[str], Sequence[float]]:
        seated = [self.roster[row[column]] for column in self.seats]
        players = [name for name in seated if name] if "" in seated else seated
        if len(players) < 2 or (self._winner_first and not seated[0]):
            raise Unreadable("A player's name is missing.")
        if self._extra_seats and any(row[column] not in BLANKS for column in self._extra_seats):
            raise Unreadable("A game has at most four players.")
        if len(set(players)) < len(players):
            raise Unreadable(f"{quoted(max(players, key=players.count))} is in this game twice.")
        if self._draw is not None and cells.is_yes(row[self._draw]):
            return players, (DRAW,) * len(players)
        if self._winner_first:
            return players, self._winner_or_draw(row, players, seated)
        if self._winner is not None and row[self._winner] not in BLANKS:
            return players, self._named_winner(row[self._winner], players, seated)
        has_points = None not in self._scores[:2]
        if self._result is not None and row[self._result] not in BLANKS and (len(players) == 2 or not has_points):
            return players, self._result_in(row, self._result, players, seated)
        if has_points:
            return players, self._points(row, seated)
        # A lone "White score" or "Black score" is a result, from that player's side.
        for seat, column in enumerate(self._scores[:2]):
            if column is not None and len(players) == 2 and (scores := self._read_result(row[column])):
                return players, scores[::-1] if seat else scores
            if column is not None and row[column] not in BLANKS:
                raise Unreadable(f"With one score column, {quoted(row[column])} must be 1, ½, 0 or a result like 2-1.")
        raise Unreadable("The result is missing. For a draw, write “draw”.")

    def _whole(self, row: list[str], role: Role, least: int, most: int) -> int | None:
        cell = row[self._column[role]] if role in self._column else ""
        return None if cell in BLANKS else cells.whole_number(cell, what=role.label.lower(), least=least, most=most)

    def _winner_or_draw(self, row: list[str], players: Sequence[str], seated: Sequence[str]) -> Scores:
        """The winner's column decides, unless the result or level scores say that nobody won."""
        result = None if self._result is None else self._read_result(row[self._result])
        if result is None and self._result is not None and self._casts_doubt(row[self._result]):
            raise Unreadable(f"The result {quoted(row[self._result])} suggests that nobody won. Retype it as text.")
        if result is None and len(players) == 2:
            points = [self._read_score(row[column]) for column in self._scores[:2] if column is not None]
            result = tuple(score for score in points if score is not None)
        if result and len(result) == 2 and result[0] == result[1]:
            return (DRAW,) * len(players)
        if self._key(seated[0]) in ("draw", "tie"):
            raise Unreadable("A draw needs both players' names, and “draw” in a result column.")
        return (WIN, *[LOSS] * (len(players) - 1))

    def _result_in(self, row: list[str], column: int, players: Sequence[str], seated: Sequence[str]) -> Scores:
        cell = row[column]
        if cell == "0" and row[column + 1 : column + 2] == ["5"] and not self._header[column + 1]:
            raise Unreadable("The result 0,5 is split over two columns. Write 0.5.")
        if len(players) == 2 and (scores := self._read_result(cell)):
            return scores
        if is_date(cell):
            raise Unreadable(
                f"The result {quoted(cell)} was turned into a date. Format the column as text and retype it."
            )
        try:
            return self._named_winner(cell, players, seated, by_number=False)
        except Unreadable:
            advice = "1-0, 0-1, ½-½, W, L, D or the winner's name" if len(players) == 2 else "the winner's name"
            raise Unreadable(f"The result {quoted(cell)} is not understood. Write {advice}.") from None

    def _named_winner(self, cell: str, players: Sequence[str], seated: Sequence[str], by_number: bool = True) -> Scores:
        keys, named = [self._key(name) for name in players], self._key(cell)
        if named not in keys:
            named = _WON.sub("", named)
        if named not in keys:
            if (result := self._read_result(cell)) and result[0] == result[1] and named not in self._sides:
                return (DRAW,) * len(players)
            seat = self._sides.get(named) if by_number or not named.isdigit() else None
            if seat is None or not seated[seat]:
                raise Unreadable(f"The winner {quoted(cell)} is not one of this game's players.")
            named = self._key(seated[seat])
        return tuple(WIN if key == named else LOSS for key in keys)

    def _words_for_seats(self) -> dict[str, int]:
        """A winner may be given by their column: "White", "W", "Player 2" or "2"."""
        seats: dict[str, set[int]] = {}
        for seat, column in enumerate(self.seats):
            words = headings.words(self._header[column]) or [""]
            for word in (name_key(self._header[column]), *words, words[0][:1]):
                seats.setdefault(word, set()).add(seat)
        return {word: min(found) for word, found in seats.items() if word and len(found) == 1}

    def _points(self, row: list[str], seated: Sequence[str]) -> list[float]:
        scores = []
        for seat, (name, column) in enumerate(zip(seated, self._scores, strict=True), 1):
            cell = "" if column is None else row[column]
            score = self._read_score(cell)
            if name and score is not None:
                scores.append(score)
            elif name and cell in BLANKS:
                raise Unreadable(f"The score of {quoted(name)} is missing.")
            elif name:
                raise Unreadable(f"The score {quoted(cell)} is not a number.")
            elif score:
                raise Unreadable(f"Player {seat} has a score but no name.")
        if not all(map(float.is_integer, scores)):
            _check_thousands(
                [row[c] for name, c in zip(seated, self._scores, strict=True) if name and c is not None], scores
            )
        return scores


def _check_thousands(typed: Sequence[str], scores: Sequence[float]) -> None:
    """In much of Europe 1.234 is more than 988."""
    larger = [
        score * (1000 if _POINT_OR_THOUSANDS.fullmatch(cell) else 1) for cell, score in zip(typed, scores, strict=True)
    ]
    if outcomes(larger) != outcomes(scores):
        cell = next(filter(_POINT_OR_THOUSANDS.fullmatch, typed))
        raise Unreadable(
            f"The winner depends on whether {quoted(cell)} is {cell.replace('.', '')}. If so, drop the point."
        )
