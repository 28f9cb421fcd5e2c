"""Reviews, from the cache or else from the solver. A game that has ended never changes, so neither does its review."""

from dataclasses import asdict
from typing import Any

from django.core.cache import cache

from matches.play.tables import Table
from matches.rules.solo import Solo
from matches.solver.processes import Busy, SolverProcess
from wordgame.core.refusals import Code, Refusal

KEPT_SECONDS = 24 * 3600

# Each place holds a request's thread while it waits, and half of those threads stay free for everything else.
SOLVER = SolverProcess("reviews", places=6, niceness=10)


def match_review(table: Table) -> dict[str, Any]:
    state = table.state
    if state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The review is ready once the match has ended.")
    return _review(f"match:{table.id}:{state.status}", "review_match", state, difficulty=table.options.difficulty)


def solo_review(game_id: str, state: Solo) -> dict[str, Any]:
    if state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The review is ready once the game has ended.")
    options = state.options
    return _review(f"solo:{game_id}", "review_solo", state.puzzles, difficulty=options.difficulty, hard=options.hard)


def _review(name: str, task: str, game: object, **options: object) -> dict[str, Any]:
    review: dict[str, Any] | None = cache.get(f"review:{name}")
    if review is None:
        try:
            review = asdict(SOLVER.submit(task, game, **options).result())
        except Busy:
            detail = "The coach is busy with other reviews. Try again in a second."
            raise Refusal(Code.RATE_LIMITED, detail, retry_after_seconds=1) from None
        cache.set(f"review:{name}", review, KEPT_SECONDS)
    return review
