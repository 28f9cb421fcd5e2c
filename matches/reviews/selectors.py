"""Reviews, from the cache or else from the solver. Only a ruling or a withdrawn word changes one."""

import zlib
from dataclasses import asdict
from typing import Any

from django.core.cache import cache

from matches.play.tables import Table
from matches.rules.options import Options
from matches.rules.solo import Solo
from matches.solver.processes import Busy, SolverProcess
from matches.words import lists
from wordgame.core.refusals import Code, Refusal

KEPT_SECONDS = 24 * 3600

# Each place holds a request's thread while it waits, and half of those threads stay free for everything else.
SOLVER = SolverProcess("reviews", places=6, niceness=10)


def match_review(table: Table) -> dict[str, Any]:
    state = table.state
    if state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The review is ready once the match has ended.")
    return _review(f"match:{table.id}:{state.status}", "review_match", state, table.options)


def solo_review(game_id: str, state: Solo) -> dict[str, Any]:
    if state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The review is ready once the game has ended.")
    return _review(f"solo:{game_id}", "review_solo", state.puzzles, state.options, hard=state.options.hard)


def _review(name: str, task: str, game: object, options: Options, **more: object) -> dict[str, Any]:
    withdrawn = lists.withdrawn(options.length)
    key = f"review:{name}:{zlib.crc32(' '.join(sorted(withdrawn)).encode())}"
    review: dict[str, Any] | None = cache.get(key)
    if review is None:
        try:
            review = asdict(
                SOLVER.submit(task, game, difficulty=options.difficulty, withdrawn=withdrawn, **more).result()
            )
        except Busy:
            detail = "The coach is busy with other reviews. Try again in a second."
            raise Refusal(Code.RATE_LIMITED, detail, retry_after_seconds=1) from None
        cache.set(key, review, KEPT_SECONDS)
    return review
