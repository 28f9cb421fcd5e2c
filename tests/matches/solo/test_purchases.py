from datetime import timedelta
from string import ascii_lowercase

import pytest
from django.utils import timezone

from matches.solo.models import Game
from matches.solo.services.playing import lapse_games
from tests.support.players import refusal
from tests.support.solo import grant
from wordgame.core.models import Heartbeat


def test_reveal_costs_25_and_shows_only_places_not_yet_known(rich):
    game = rich.practice("those")
    game.guess("tease")
    game.buy("reveal")
    game.buy("reveal")
    assert game["puzzles"][0]["revealed"] == [{"position": 1, "letter": "h"}, {"position": 2, "letter": "o"}]
    assert refusal(game.buy("reveal")) == (422, "no_effect")
    assert (rich.me["coins"], game["helped"]) == (950, True)


def test_a_green_in_a_carried_row_is_a_known_place(rich):
    game = rich.practice("tease", "those", "float", "dread", "cynic", mode="go").solve(1)
    game.buy("reveal")
    assert game["puzzles"][1]["revealed"] == [{"position": 1, "letter": "h"}]


def test_remove_costs_40_and_rules_out_five_new_letters_or_all_that_remain(rich):
    game = rich.practice("those")
    game.guess("crane")
    counts = [len(game.buy("remove").json()["puzzles"][0]["removed"]) for _ in range(4)]
    assert counts == [5, 10, 15, 17]
    assert set(game["puzzles"][0]["removed"]) == set(ascii_lowercase) - set("thosecrane")
    assert refusal(game.buy("remove")) == (422, "no_effect")
    assert rich.me["coins"] == 840


def test_removed_letters_come_in_no_fixed_order(rich):
    assert len({str(rich.practice("those").buy("remove").json()["puzzles"]) for _ in range(4)}) > 1


def test_help_lasts_one_puzzle_and_binds_no_hard_mode_guess(rich):
    game = rich.practice("those", "float", "dread", "cynic", "terse", mode="go", hard=True)
    for item in ["reveal", *["remove"] * 5]:
        game.buy(item)
    assert game.guess("buggy").status_code == 200
    game.solve(1)
    assert (game["puzzles"][1]["revealed"], game["puzzles"][1]["removed"]) == ([], [])


def test_a_purchase_sent_twice_buys_once_even_after_the_end(rich):
    game = rich.practice()
    purchase = {"item": "reveal", "price": 25, "version": 0}
    assert game.send("purchases", **purchase).json() == game.send("purchases", **purchase).json()
    assert game.solve().send("purchases", **purchase).json()["status"] == "won"
    assert rich.me["coins"] == 1000 - 25 + 12


def test_a_purchase_is_refused_in_the_order_of_the_contract(poor):
    game = poor.practice("those")
    for word in ("thorn", "geese"):
        game.guess(word)

    def code(item, price, version):
        return game.send("purchases", item=item, price=price, version=version).json()["code"]

    assert code("hint", 1, 0) == "invalid"
    assert code("extra_guess", 1, 0) == "stale"
    assert code("extra_guess", 1, 2) == "not_allowed_now"
    assert code("reveal", 1, 2) == "price_changed"
    assert code("reveal", 25, 2) == "no_effect"
    assert code("remove", 40, 2) == "insufficient_coins"
    assert game.reload()["version"] == 2
    game.solve()
    assert (code("reveal", 1, 2), code("reveal", 1, 3)) == ("stale", "game_over")


def out_of_attempts(soloist, *words):
    game = soloist.practice("those")
    for word in [*words, "buggy", "cynic", "fluff", "vivid", "mamma", "puppy"][:6]:
        game.guess(word)
    return game


@pytest.mark.parametrize(("coins", "status", "answer"), [(5, "lost", "those"), (6, "out_of_attempts", None)])
def test_only_a_player_who_can_afford_another_guess_is_offered_it(poor, coins, status, answer):
    grant(poor.player, coins)
    game = out_of_attempts(poor)
    assert (game["status"], game["puzzles"][0]["answer"], game["version"]) == (status, answer, 6)


def test_out_of_attempts_only_the_extra_guess_is_sold_and_it_may_win(rich):
    game = out_of_attempts(rich, "chose")
    assert game["prices"] == {"reveal": None, "remove": None, "extra_guess": 4}
    assert refusal(game.guess("those")) == refusal(game.buy("reveal")) == (409, "not_allowed_now")
    game.buy("extra_guess")
    assert (game["status"], game["puzzles"][0]["attempts"]) == ("active", 7)
    assert game.solve()["reward"] == {"xp": 63, "coins": 12}
    assert rich.me["coins"] == 1000 - 4 + 12


def test_extra_guesses_get_dearer_over_the_chain_and_only_own_greens_make_them_cheaper(rich):
    game = rich.practice("chose", "those", "float", "dread", "terse", mode="go")
    for word in ("buggy", "vivid", "fluff", "mamma", "puppy", "radar"):
        game.guess(word)
    assert game["prices"]["extra_guess"] == 6
    game.buy("extra_guess")
    game.solve(1).buy("reveal")
    for word in ("buggy", "vivid", "fluff", "mamma", "puppy"):
        game.guess(word)
    assert game["prices"]["extra_guess"] == 12


@pytest.mark.parametrize("noticed_by", ["the sweep", "a look", "a late purchase"])
def test_the_offer_lapses_into_a_loss_after_24_hours(rich, time_machine, noticed_by):
    time_machine.move_to(timezone.now(), tick=False)
    game = rich.practice(mode="go").solve(1).miss(5)
    time_machine.shift(timedelta(hours=24, seconds=-1))
    lapse_games()
    assert game.reload()["status"] == "out_of_attempts"
    time_machine.shift(timedelta(seconds=1))
    if noticed_by == "the sweep":
        lapse_games()
    elif noticed_by == "a look":
        game.reload()
    else:
        assert refusal(game.buy("extra_guess")) == (409, "stale")
    assert Game.objects.get().status == "lost"
    assert (rich.me["coins"], rich.me["xp"]) == (1001, 10)


def test_time_without_a_server_does_not_count_towards_the_lapse(rich, time_machine):
    game = out_of_attempts(rich)
    Heartbeat.objects.create(pk=1, beat_ms=int(timezone.now().timestamp() * 1000))
    time_machine.move_to(timezone.now() + timedelta(days=2))
    lapse_games()
    assert game.buy("extra_guess").status_code == 200
