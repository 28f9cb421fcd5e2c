"""Making matches."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.db import transaction

from accounts.sanctions.checks import check_may_play_ranked
from accounts.services import acting_player
from matches.play import listeners
from matches.play.commits import TOUCHED, insert_seats
from matches.play.models import Match
from matches.play.tables import Player, Table
from matches.rules.clocks import Clock
from matches.rules.match import begin
from matches.rules.options import Options
from matches.words import lists
from wordgame.core import broadcast
from wordgame.core import clock as game_time
from wordgame.core.database import insert_models
from wordgame.core.ids import new_id


class Plan(NamedTuple):
    options: Options
    clock: Clock
    players: tuple[Player | None, ...]  # in playing order; None is a seat for whoever has the link
    pool: str | None = None
    # With a creator, only they and any bots are seated at once; the other players' seats are kept until they join.
    creator_id: int | None = None
    previous: Table | None = None
    lobby: bool = False
    origin: str = ""


def in_random_order(*players: Player | None) -> tuple[Player | None, ...]:
    return tuple(secrets.SystemRandom().sample(players, len(players)))


@transaction.atomic(savepoint=False)
def create(plans: Sequence[Plan]) -> list[Table]:
    now = game_time.now()
    drafts = [_draft(plan, now) for plan in plans]
    for draft in drafts:
        if draft.creator_id:  # the queue has checked its own players
            acting_player(draft.creator_id, along_with=draft.user_ids)
            if draft.pool:
                check_may_play_ranked(draft.creator_id, draft.user_ids)
    rows = [_row(plan, draft, now) for plan, draft in zip(plans, drafts, strict=True)]
    insert_models(rows)
    tables = [draft._replace(pk=row.pk) for draft, row in zip(drafts, rows, strict=True)]
    insert_seats([(table, seat) for table in tables for seat in range(len(table.players))])
    for listener in listeners.on_create:
        listener(tables)
    for table in tables:
        if table.previous_id:
            transaction.on_commit(partial(broadcast.everywhere, TOUCHED, table.previous_id))
    return tables


def _draft(plan: Plan, now: int) -> Table:
    taken = [
        seat
        for seat, player in enumerate(plan.players)
        if player and (plan.creator_id is None or player.user_id in (plan.creator_id, None))
    ]
    answers = lists.draw(plan.options)
    state = begin(
        answers=answers, hard=plan.options.hard, clock=plan.clock, size=len(plan.players), taken=taken, at=now
    )
    previous_id = plan.previous.id if plan.previous else None
    table = Table(0, new_id(), plan.pool, plan.options, plan.players, state, plan.lobby, plan.creator_id, previous_id)
    return table._replace(origin=plan.origin)


def _row(plan: Plan, draft: Table, now: int) -> Match:
    return Match(
        public_id=draft.id,
        pool=plan.pool or "",
        mode=plan.options.mode.value,
        length=plan.options.length,
        difficulty=plan.options.difficulty.value,
        hard=plan.options.hard,
        clock=plan.clock.id,
        size=len(plan.players),
        answers=" ".join(draft.state.setup.answers),
        lobby=plan.lobby,
        origin=plan.origin,
        creator_id=plan.creator_id,
        previous_id=plan.previous.pk if plan.previous else None,
        began=now,
        status=draft.state.status.value,
        turn=draft.state.turn,
        deadline=draft.state.deadline,
    )
