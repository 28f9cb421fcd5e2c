import pytest
from django.db import IntegrityError

from economy import selectors, services
from economy.models import Entry, Wallet
from tests.support.players import app
from tests.support.solo import grant
from wordgame.core.refusals import Refusal


def test_a_new_player_has_nothing(ada):
    me = app(ada).get("/api/v1/me").json()
    assert [me[field] for field in ("coins", "xp", "level", "streak", "best_streak")] == [0, 0, 1, 0, 0]


def test_a_balance_can_reach_zero_and_go_no_lower(ada):
    grant(ada, 10)
    with pytest.raises(Refusal, match="That costs 11 coins, and you have 10"):
        grant(ada, -11)
    grant(ada, -10)
    assert list(Entry.objects.order_by("pk").values_list("coins", "balance")) == [(10, 10), (-10, 0)]
    with pytest.raises(IntegrityError):
        Wallet.objects.update(coins=-1)


@pytest.mark.parametrize("sign", [1, -1])
def test_no_transaction_exceeds_ten_thousand_coins_either_way(ada, sign):
    grant(ada, 10_000)
    grant(ada, 10_000)
    with pytest.raises(Refusal, match="10,000"):
        grant(ada, sign * 10_001)
    grant(ada, sign * 10_000)
    assert selectors.balance(ada.pk) == 20_000 + sign * 10_000


def test_one_cause_counts_once(ada):
    for _ in range(2):
        services.post(player_id=ada.pk, cause="prize", label="A prize", coins=5, xp=7)
    assert Wallet.objects.values_list("coins", "xp").get() == (5, 7)


def test_the_ledger_lists_only_ones_own_rows_newest_first(ada, bo):
    for player, coins in [(ada, 30), (bo, 99), (ada, -25)]:
        grant(player, coins)
    rows = app(ada).get("/api/v1/me/ledger").json()["results"]
    assert [(row["coins"], row["balance"]) for row in rows] == [(-25, 5), (30, 30)]
