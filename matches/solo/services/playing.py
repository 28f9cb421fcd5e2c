"""Commands on a game that has begun. Each holds the game's row, then the wallet's, for one transaction."""

import secrets
from collections.abc import Callable
from string import ascii_lowercase

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from economy import selectors as wallets
from economy import services as economy
from matches.rules import solo_moves
from matches.rules.solo import DECIDE_WITHIN_MS, Item, Solo, Status
from matches.solo import selectors
from matches.solo.models import Game
from matches.words import lists
from wordgame.core import clock

ITEM_LABELS = {Item.REVEAL: "Revealed a letter", Item.REMOVE: "Removed letters", Item.EXTRA_GUESS: "Extra guess"}


def guess(*, player: User, game_id: str, word: str, move: int) -> Game:
    def command(game: Game, state: Solo) -> Solo:
        accepted = lists.accepted(state.options.length)
        return solo_moves.guess(state, word=word, move=move, balance=wallets.balance(player.pk), accepted=accepted)

    return _carry_out(player, game_id, command)


def buy(*, player: User, game_id: str, item: Item, price: int, version: int) -> Game:
    def command(game: Game, state: Solo) -> Solo:
        alphabet = secrets.SystemRandom().sample(ascii_lowercase, len(ascii_lowercase))
        after = solo_moves.buy(state, item=item, price=price, version=version, shuffled_alphabet=alphabet)
        if after is not state:
            cause = game.purchase_cause(version)
            economy.post(player_id=player.pk, cause=cause, label=purchase_label(game, item), coins=-price)
        return after

    return _carry_out(player, game_id, command)


def give_up(*, player: User, game_id: str) -> Game:
    return _carry_out(player, game_id, lambda game, state: solo_moves.give_up(state, daily=game.date is not None))


def lapse_games() -> None:
    """Ends the games whose player never chose between the extra guess and giving up."""
    for game in Game.objects.filter(lapses_at__lte=clock.now()):
        up_to_date(game)


def up_to_date(game: Game) -> Game:
    """The game, lost first if its time to choose has run out and the sweep has not reached it yet."""
    if not _is_due(game):
        return game
    with transaction.atomic():
        game = Game.objects.select_for_update(no_key=True).get(pk=game.pk)
        if _is_due(game):
            _store(game, solo_moves.lapse(selectors.state_of(game)))
    return game


def purchase_label(game: Game, item: Item) -> str:
    return f"{ITEM_LABELS[item]}, {game}"


def reward_label(game: Game, state: Solo) -> str:
    return f"{state.status.title()} {game}"


def _is_due(game: Game) -> bool:
    return game.lapses_at is not None and game.lapses_at <= clock.now()


def _carry_out(player: User, game_id: str, command: Callable[[Game, Solo], Solo]) -> Game:
    with transaction.atomic():
        game = selectors.own_game(player=player, game_id=game_id, lock=True)
        if not _is_due(game):
            state = selectors.state_of(game)
            if (after := command(game, state)) is not state:
                _store(game, after)
            return game
    # The loss is committed on its own, so that refusing the late command doesn't roll it back.
    up_to_date(game)
    return _carry_out(player, game_id, command)


def _store(game: Game, state: Solo) -> None:
    game.steps = [list(step) for step in state.steps]
    game.status = state.status.value
    game.guesses = state.move
    game.lapses_at = clock.now() + DECIDE_WITHIN_MS if state.status is Status.OUT_OF_ATTEMPTS else None
    if not state.is_open:
        game.ended_at = timezone.now()
        game.level_reached = economy.pay(
            player_id=game.player_id,
            cause=game.reward_cause,
            label=reward_label(game, state),
            reward=selectors.reward_of(game, state),
        )
    if game.date and game.counts_until and state.status is not Status.ACTIVE:
        at = game.ended_at or timezone.now()
        economy.finish_day(player_id=game.player_id, on=game.date, at=at, counts_until=game.counts_until)
    game.save(update_fields=["steps", "status", "guesses", "lapses_at", "ended_at", "level_reached"])
