from datetime import date
from functools import partial

import pytest

from economy.models import Entry
from economy.selectors import balance
from matches.rules.options import Mode
from matches.rules.solo import Item
from matches.solo.models import Game
from matches.solo.services import playing, starting
from tests.support.players import make_guest
from tests.support.races import race
from tests.support.solo import grant
from wordgame.core.refusals import Refusal

pytestmark = pytest.mark.django_db(transaction=True)


def reveal(game):
    return partial(playing.buy, player=game.soloist.player, game_id=game.id, item=Item.REVEAL, price=25, version=0)


def test_racing_purchases_never_overdraw(poor):
    grant(poor.player, 70)
    games = [poor.practice() for _ in range(6)]
    results = race(*map(reveal, games))
    assert [result.code for result in results if isinstance(result, Refusal)] == ["insufficient_coins"] * 4
    assert sum(len(game.reload()["puzzles"][0]["revealed"]) for game in games) == 2
    assert balance(poor.player.pk) == 20


def test_an_unlock_racing_a_purchase_never_overdraws(poor):
    grant(poor.player, 84)
    unlock = partial(starting.unlock_daily, player=poor.player, on=date(2025, 1, 1), mode=Mode.OG)
    race(unlock, unlock, reveal(poor.practice()))
    assert (balance(poor.player.pk), poor.player.unlocks.count()) in [(24, 1), (59, 0)]


def test_one_purchase_sent_six_times_at_once_buys_once(rich):
    results = race(*[reveal(rich.practice())] * 6)
    assert ([len(game.steps) for game in results], balance(rich.player.pk)) == ([1] * 6, 975)


def test_a_game_pays_once_however_many_commands_race_to_end_it(poor):
    game = poor.practice(mode="go").solve(4)
    win = partial(playing.guess, player=poor.player, game_id=game.id, word=game.answers[4], move=4)
    give_up = partial(playing.give_up, player=poor.player, game_id=game.id)
    race(win, give_up, win, give_up, win, win)
    assert Entry.objects.get().coins == balance(poor.player.pk) == {"won": 28, "lost": 4}[game.reload()["status"]]


def test_first_wins_in_several_games_at_once_all_reach_one_wallet(poor):
    games = [poor.practice("those") for _ in range(4)]
    race(*(partial(playing.guess, player=poor.player, game_id=game.id, word="those", move=0) for game in games))
    assert balance(poor.player.pk) == 48


def test_players_racing_to_begin_a_daily_get_one_game_each_and_the_same_word():
    players = [make_guest() for _ in range(3)]
    results = race(*(partial(starting.start_daily, player=player, mode=Mode.OG) for player in players * 2))
    assert sum(new for _, new in results) == Game.objects.count() == 3
    assert len({game.answers for game, _ in results}) == 1
