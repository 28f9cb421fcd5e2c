"""The methodology page. Every figure on it comes from the code that applies the rule."""

from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.privacy.guests import KEPT_FOR
from economy import rules as economy
from economy import streak
from matches.ratings import census
from matches.rules import elo, scoring, solo, solo_dailies
from matches.rules.marks import GREEN
from matches.rules.pools import POOLS

BAND = 50
# Name, won, puzzles solved, guesses.
GAMES = [
    ("OG won in 1", True, 1, 1),
    ("OG won in 3", True, 1, 3),
    ("OG won in 6", True, 1, 6),
    ("GO 5 won in 14", True, 5, 14),
    ("GO 10 won in 22", True, 10, 22),
    ("GO lost after 2", False, 2, 12),
    ("GO lost after 6", False, 6, 18),
]


@require_safe
def methodology(request: HttpRequest) -> HttpResponse:
    pool = POOLS.get(request.GET.get("pool", ""))
    pool_id = pool.id if pool else None
    context = {
        "elo": elo,
        "scoring": scoring,
        "economy": economy,
        "solo": solo,
        "dailies": solo_dailies,
        "decide_hours": solo.DECIDE_WITHIN_MS // 3_600_000,
        "last_call": streak.LAST_CALL,
        "guest_days": KEPT_FOR.days,
        "pools": POOLS.values(),
        "pool": pool,
        "curve": rating_curve(pool_id),
        **_tables(),
    }
    return render(request, "help/methodology.html", context)


def rating_curve(pool_id: str | None) -> dict[str, Any]:
    """How many ratings lie in each band. Before there are any, the score that Elo expects at each rating."""
    bands: Counter[int] = Counter()
    for rating, players in (+census.of(pool_id).active).items():
        bands[rating // BAND * BAND] += players
    if not bands:
        span = range(elo.START - 600, elo.START + 601, BAND)
        return {"total": 0, "points": [[own, round(100 * elo.expected_score(own, elo.START))] for own in span]}
    span = range(min(bands) - BAND, max(bands) + 2 * BAND, BAND)
    return {"total": bands.total(), "band": BAND, "points": [[band, bands[band]] for band in span]}


def _tables() -> dict[str, Any]:
    return {
        "elo_rows": [
            _elo_row(own, opponent, games)
            for own, opponent, games in [
                (1200, 1200, elo.PROVISIONAL_GAMES),
                (1200, 1400, elo.PROVISIONAL_GAMES),
                (1400, 1200, elo.PROVISIONAL_GAMES),
                (1200, 1200, 0),
            ]
        ],
        "third_guess": [scoring.score(GREEN * 5, attempts_left=3, hard=hard) for hard in (False, True)],
        "rewards": [
            (name, economy.reward(won=won, solved=solved, guesses=guesses)) for name, won, solved, guesses in GAMES
        ],
        "levels": [(level, economy.level_starts_at(level)) for level in (2, 3, 4, 5, 10, 20)],
        "extra_guesses": [
            [economy.extra_guess_price(length=5, placed=placed, bought=bought) for placed in range(5)]
            for bought in range(3)
        ],
    }


def _elo_row(own: int, opponent: int, games: int) -> list[object]:
    results = [elo.adjust(own=own, opponent=opponent, games=games, score=score) for score in (1, 0.5, 0)]
    changes = [f"{result.change:+}".replace("-", "−") if result.change else "0" for result in results]
    return [own, opponent, results[0].k, *changes]


urlpatterns = [path("methodology", methodology, name="methodology")]
