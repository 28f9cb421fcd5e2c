from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from matches.ratings import selectors
from matches.rules import elo
from matches.rules.clocks import CLOCKS
from matches.rules.options import Mode
from matches.rules.pools import POOLS, Pool
from wordgame.core.errors import or_404

DEFAULT_POOL = "og-3m"
_BY_CHOICES = {replace(pool, id=""): pool for pool in POOLS.values()}


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    """Leads to the pool that the player has played most."""
    player = current_player(request)
    ratings = selectors.ratings_of(player) if player else {}
    return redirect("leaderboard", max(ratings, key=lambda pool: ratings[pool].games, default=DEFAULT_POOL))


@require_safe
def leaderboard(request: HttpRequest, pool_id: str) -> HttpResponse:
    player = current_player(request)
    with or_404():
        pool = selectors.pool_named(pool_id)
        page = selectors.leaderboard(pool, cursor=request.GET.get("cursor"))
    own = selectors.standing_of(player, pool) if player else None
    context = {
        "pool": pool,
        "page": page,
        "own_elsewhere": None if own and own.rating in [each.rating for each in page.standings] else own,
        "provisional_games": elo.PROVISIONAL_GAMES,
        **_neighbours(pool),
    }
    return render(request, "matches/ratings/leaderboard.html", context)


def _neighbours(pool: Pool) -> dict[str, list[Pool]]:
    """The pools one choice away. A Daily has no Hard Mode."""
    choices = replace(pool, id="")
    clocks = [replace(choices, clock=clock, daily=False) for clock in CLOCKS.values()]
    groups = {
        "by_mode": [replace(choices, mode=mode) for mode in Mode],
        "by_hard": [] if pool.daily else [replace(choices, hard=hard) for hard in (False, True)],
        "by_clock": [*clocks, replace(choices, clock=CLOCKS["untimed"], hard=False, daily=True)],
    }
    return {name: [_BY_CHOICES[each] for each in group] for name, group in groups.items()}


urlpatterns = [
    path("leaderboards", leaderboards, name="leaderboards"),
    path("leaderboards/<slug:pool_id>", leaderboard, name="leaderboard"),
]
