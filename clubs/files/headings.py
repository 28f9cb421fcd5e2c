"""Understanding columns from their headings."""

import re
from collections.abc import Sequence

from clubs.files.columns import PLAYERS, SCORES, Role
from clubs.files.names import bare

_FILLERS = {"the", "of", "s", "name", "names", "final", "total", "match"}
_PLAYER = {"player", "p", "team", "member", "spieler", "joueur", "jugador", "speler", "giocatore", "jogador", "nom"}
_SCORE = {"score", "scores", "points", "pts", "s", "goals", "punkte", "puntos", "punten", "punti"}
_RESULT = {"result", "results", "res", "outcome", "ergebnis", "resultat", "resultado", "uitslag", "risultato"}
_NUMBERS = [
    {"1", "a", "one", "first", "1st"},
    {"2", "b", "two", "second", "2nd"},
    {"3", "c", "three", "third", "3rd"},
    {"4", "d", "four", "fourth", "4th"},
]
_OPPONENT = {"opponent", "opp", "vs", "versus", "against", "gegner", "adversaire", "rival"}
_SIDES = [
    {"white", "home", "challenger", "my", "your", "weiss", "blancs", "blanc", "blancas", "wit", "bianco", "heim"},
    {"black", "away", "visitor", "defender", "challenged", "their", "schwarz", "noirs", "noir", "negras", "zwart"}
    | {"nero", "gast", *_OPPONENT},
]
_WINNER = {"winner", "winning", "victor", "sieger", "gewinner", "gagnant", "vainqueur", "ganador", "winnaar"}
_LOSER = {"loser", "losing", "defeated", "verlierer", "perdant", "perdedor", "verliezer"}
_DATE = {"date", "datum", "fecha", "data", "dato", "datetime"}
# Also used for weekdays, durations and the moment a form was filled in.
_PERHAPS_DATE = {"timestamp", "when", "day", "time", "played", "played on", "played at", "created at", "week"}
_PHRASES = {
    Role.WINNER: {"won by", "who won", "1st", "1st place", "first place"},
    Role.LOSER: {"who lost", "runner up", "2nd", "3rd", "4th"}
    | {f"{place} place" for place in ("2nd", "3rd", "4th", "second", "third", "fourth")},
    Role.RESULT: {"w l", "w l d", "w d l", "w l t", "win loss", "win loss draw", "win lose", "game result"},
    Role.DRAW: {"draw", "drawn", "tie", "tied", "is draw", "remis"},
    Role.STARTING_RATING: {"starting rating", "start rating", "initial rating"},
    Role.GAMES_ALREADY_PLAYED: {"games already played"},
    Role.PEAK_RATING: {"peak rating"},
}
# In a list of games these would be someone's rating at the time, or games won.
_PHRASES_OF_STANDINGS = {
    Role.STARTING_RATING: {"rating", "elo"},
    Role.GAMES_ALREADY_PLAYED: {"games", "games played", "played"},
    Role.PEAK_RATING: {"peak"},
}


def words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)|['’]s\b", " ", heading[:100])
    return re.findall(r"\d+(?:st|nd|rd|th)?|[^\W\d_]+", bare(spaced))


def may_be_date(heading: str) -> bool:
    return " ".join(words(heading)) in _PERHAPS_DATE


def is_fifth_player(heading: str) -> bool:
    return bool(
        re.fullmatch(r"(player|p|name) (5|e|five)( name)?|(loser|opponent) 4|5th( place)?", " ".join(words(heading)))
    )


def roles_of(headings: Sequence[str]) -> list[Role]:
    phrases = [words(heading) for heading in headings]
    roles = [Role.IGNORED] * len(headings)
    # A form may ask for the sender's team or name as well as for the players.
    for column in sorted(range(len(headings)), key=lambda column: "team" in phrases[column]):
        role = _role(phrases[column])
        if role is Role.LOSER or role not in roles:
            roles[column] = role

    unnumbered = [column for column, phrase in enumerate(phrases) if _is_just(phrase, _PLAYER - {"team", "p"})]
    if Role.PLAYER_1 not in roles and Role.LOSER not in roles:
        if unnumbered := unnumbered or [column for column, phrase in enumerate(phrases) if phrase == ["name"]]:
            _number(roles, unnumbered, PLAYERS)
        elif Role.WINNER in roles:
            roles = [Role.LOSER if set(phrase) & _OPPONENT and role in PLAYERS else role
                     for phrase, role in zip(phrases, roles, strict=True)]  # fmt: skip

    results = [column for column, phrase in enumerate(phrases) if _is_just(phrase, _RESULT)]
    scores = [column for column, phrase in enumerate(phrases) if _is_just(phrase, _SCORE)]
    if len(results) > 1 and phrases[results[0]] == phrases[results[1]]:
        scores, results = results, []
    if scores and Role.SCORE_1 not in roles:
        scores = [column for column in scores if phrases[column] == phrases[scores[0]]]
        if len(scores) > 1 or Role.SCORE_2 in roles:
            _number(roles, scores, SCORES)
        else:
            results += scores
    _number(roles, results, [Role.RESULT])

    if Role.PLAYER_1 in roles and not {Role.PLAYER_2, Role.WINNER, Role.RESULT} & set(roles):
        for role, known in _PHRASES_OF_STANDINGS.items():
            _number(roles, [column for column, phrase in enumerate(phrases) if " ".join(phrase) in known], [role])
    return roles


def _is_just(phrase: Sequence[str], known: set[str]) -> bool:
    meant = set(phrase) - _FILLERS
    return bool(meant) and meant <= known


def _number(roles: list[Role], columns: Sequence[int], series: Sequence[Role]) -> None:
    """Gives `columns`, left to right, the roles of `series` that are still free."""
    for column, role in zip(columns, [role for role in series if role not in roles], strict=False):
        roles[column] = role


def _role(phrase: Sequence[str]) -> Role:
    for role, known in _PHRASES.items():
        if " ".join(phrase) in known:
            return role
    present = set(phrase)
    if present & _DATE and "birth" not in present:
        return Role.DATE
    is_score = bool(present & (_SCORE | _RESULT))
    rest = present - _FILLERS - _PLAYER - _SCORE - _RESULT
    number = next((seat for seat, known in enumerate(_NUMBERS) if rest & known), None)
    if number is not None:
        rest -= _NUMBERS[number]
    seats = SCORES if is_score else PLAYERS
    if not rest:
        named = is_score or present & _PLAYER or ("name" in present and "first" not in present)
        return seats[number] if number is not None and named else Role.IGNORED
    if rest <= _WINNER:
        return Role.SCORE_1 if is_score else Role.WINNER
    if rest <= _LOSER or rest <= _OPPONENT:
        seat = min((number or 0) + 1, 3)
        return Role.LOSER if rest <= _LOSER and not is_score else seats[seat]
    return next((seats[seat] for seat, side in enumerate(_SIDES) if rest <= side and number is None), Role.IGNORED)
