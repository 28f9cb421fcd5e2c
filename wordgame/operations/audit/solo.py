"""Each Solo game played again through the rules, and what it paid and cost against the coin ledger."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from django.db.models import Q

from economy.models import Entry
from economy.rules import LARGEST_TRANSACTION, PAST_DAILY_PRICE
from matches.rules import solo_moves
from matches.rules.solo import Item, Move, Solo, Status, Step, replay
from matches.solo import selectors
from matches.solo.models import Game, Unlock
from wordgame.operations.audit.comparing import UNREADABLE, compare
from wordgame.operations.snapshots import batches


class Payment(NamedTuple):
    subject: str
    player_id: int
    coins: int
    xp: int = 0


def differences() -> Iterator[str]:
    for games in batches(Game.objects.order_by("pk")):
        due: dict[str, Payment] = {}
        for game in games:
            try:
                state = _played_again(game)
            except UNREADABLE:
                yield f"Solo game {game.pk}: its steps are against the rules."
                continue
            yield from compare(f"Solo game {game.pk}", game, status=state.status, guesses=state.move)
            if (game.ended_at is None, bool(game.lapses_at)) != (state.is_open, state.status is Status.OUT_OF_ATTEMPTS):
                yield f"Solo game {game.pk}: its ending or its deadline doesn't fit its status."
            due |= _payments(game, state)
        yield from _unpaid(due)
    for unlocks in batches(Unlock.objects.select_related("player")):
        yield from _unpaid(_unlock_payments(unlocks))
    yield from _paid_for_nothing()


def _played_again(game: Game) -> Solo:
    stored = selectors.state_of(game)
    state = replay(stored.options, stored.answers)
    for step in stored.steps:
        state = _take(state, step, daily=game.date is not None)
    if state != stored:
        raise ValueError
    return state


def _take(state: Solo, step: Step, *, daily: bool) -> Solo:
    """The word lists and the balance may have changed since, so the step is believed about those."""
    match step.kind:
        case Move.GUESS:
            balance = 0 if step.final else LARGEST_TRANSACTION
            return solo_moves.guess(state, word=step.letters, move=state.move, balance=balance, accepted={step.letters})
        case Move.GIVE_UP:
            return solo_moves.give_up(state, daily=daily)
        case Move.LAPSE:
            return solo_moves.lapse(state)
    item = Item(step.kind)
    return solo_moves.buy(state, item=item, price=step.price, version=state.version, shuffled_alphabet=step.letters)


def _payments(game: Game, state: Solo) -> dict[str, Payment]:
    due = {
        game.purchase_cause(version): Payment(f"Solo game {game.pk}, step {version + 1}", game.player_id, -step.price)
        for version, step in enumerate(state.steps)
        if step.price
    }
    if not state.is_open and (reward := selectors.reward_of(game, state)).earnings:
        due[game.reward_cause] = Payment(f"Solo game {game.pk}, reward", game.player_id, reward.coins, reward.xp)
    return due


def _unlock_payments(unlocks: list[Unlock]) -> dict[str, Payment]:
    return {each.cause: Payment(f"Unlock {each.pk}", each.player_id, -PAST_DAILY_PRICE) for each in unlocks}


def _unpaid(due: Mapping[str, Payment]) -> Iterator[str]:
    entries = Entry.objects.in_bulk(due, field_name="cause")
    for cause, (subject, player_id, coins, xp) in due.items():
        if cause in entries:
            yield from compare(subject, entries[cause], player_id=player_id, coins=coins, xp=xp)
        else:
            yield f"{subject}: it has no ledger row."


def _paid_for_nothing() -> Iterator[str]:
    ours = Q(cause__startswith="reward:") | Q(cause__startswith="purchase:") | Q(cause__startswith="unlock:")
    for entries in batches(Entry.objects.filter(ours).values_list("pk", "cause")):
        ids = {cause.split(":")[1] for _, cause in entries}  # a game's, or for an unlock its player's
        due = _unlock_payments(list(Unlock.objects.filter(player__public_id__in=ids).select_related("player")))
        for game in Game.objects.filter(public_id__in=ids):
            with suppress(*UNREADABLE):
                due |= _payments(game, selectors.state_of(game))
        yield from (f"Coin row {pk}: no game or unlock calls for it." for pk, cause in entries if cause not in due)
