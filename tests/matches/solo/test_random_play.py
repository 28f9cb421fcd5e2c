from contextlib import suppress
from datetime import date
from itertools import accumulate

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from economy.selectors import ledger, standing
from matches.rules.options import Mode, choose_options
from matches.rules.solo import Item
from matches.solo import selectors
from matches.solo.services import playing, starting
from tests.support.players import make_guest
from tests.support.solo import grant
from tests.support.words import misses
from wordgame.core.refusals import Refusal

ACTIONS = st.sampled_from(["solve", "miss", "run out", "give up", "unlock", "link", *Item])
# Who, what, and a number that picks the mode, the date, and whether the command is a retry.
TURNS = st.lists(st.tuples(st.integers(0, 1), ACTIONS, st.integers(0, 5)), min_size=15, max_size=30)


def act(player, other, action, number):
    mode, on = list(Mode)[number % 2], date(2025, 1, 1 + number)
    if action == "unlock":
        starting.unlock_daily(player=player, on=on, mode=mode)
        return starting.start_daily(player=player, on=on, mode=mode)
    if action == "link":
        source = selectors.games_of(other).first()
        return source and starting.follow_link(player=player, game_id=source.public_id)
    game = selectors.games_of(player).filter(ended_at=None).last()
    game = game or starting.start_practice(player=player, options=choose_options(mode))
    state, ours = selectors.state_of(game), {"player": player, "game_id": game.public_id}
    if action == "give up":
        return playing.give_up(**ours)
    if isinstance(action, Item):
        version = max(0, state.version - (number == 5))
        return playing.buy(**ours, item=action, price=state.prices.get(action, 25), version=version)
    fresh = (word for word in misses(state.answers) if word not in state.words)
    words = [state.puzzle.answer] if action == "solve" else [next(fresh) for _ in range(1 if action == "miss" else 6)]
    return [playing.guess(**ours, word=word, move=move) for move, word in enumerate(words, state.move)]


@pytest.mark.django_db
@settings(max_examples=12)
@given(gift=st.sampled_from([0, 30, 200]), turns=TURNS)
def test_every_balance_is_the_sum_of_its_ledger_and_of_what_its_games_paid_and_cost(gift, turns):
    with transaction.atomic():
        players = [make_guest(), make_guest()]
        for player in players:
            grant(player, gift)
        for who, action, number in turns:
            with suppress(Refusal):
                act(players[who], players[1 - who], action, number)

        for player in players:
            rows, wallet = list(ledger(player).order_by("pk")), standing(player)
            assert [row.balance for row in rows] == list(accumulate(row.coins for row in rows))
            assert (wallet.coins, wallet.xp) == (rows[-1].balance, sum(row.xp for row in rows))
            games = [(game, selectors.state_of(game)) for game in selectors.games_of(player)]
            paid = sum(selectors.reward_of(game, state).coins for game, state in games if not state.is_open)
            spent = sum(step.price for _, state in games for step in state.steps) + 60 * player.unlocks.count()
            assert wallet.coins == gift + paid - spent >= 0
        transaction.set_rollback(True)
