from functools import partial

import pytest

from accounts.models import User
from accounts.social import services
from accounts.social.models import Block, Follow
from tests.support.players import app, make_guest, make_player, refusal
from tests.support.races import race

LISTS = ["following", "blocked"]


def put(player, kind, name):
    return app(player).put(f"/api/v1/me/{kind}/{name}")


def listed(player, kind):
    return [row["name"] for row in app(player).get(f"/api/v1/me/{kind}").json()["results"]]


@pytest.mark.parametrize("kind", LISTS)
def test_adding_and_removing_take_a_name_in_any_case_and_may_be_repeated(ada, bo, cy, kind):
    assert [put(ada, kind, name).json()[kind] for name in ("BO", "bo", "cy")] == [True] * 3
    assert (listed(ada, kind), listed(bo, kind)) == (["cy", "bo"], [])
    assert [app(ada).delete(f"/api/v1/me/{kind}/Bo").json()[kind] for _ in range(2)] == [False] * 2
    assert listed(ada, kind) == ["cy"]


@pytest.mark.parametrize("kind", LISTS)
def test_it_takes_two_different_accounts(ada, kind):
    guest = make_guest()
    assert refusal(put(ada, kind, "ada")) == (400, "invalid")
    assert refusal(put(ada, kind, guest.name)) == refusal(put(ada, kind, "nobody")) == (404, "not_found")
    assert refusal(put(guest, kind, "ada")) == (403, "account_required")
    assert refusal(put(None, kind, "ada")) == (401, "not_authenticated")


@pytest.mark.parametrize("kind", LISTS)
def test_a_full_list_takes_nobody_new(ada, bo, cy, kind, monkeypatch):
    monkeypatch.setattr(services, "MOST_TIES", 1)
    assert [put(ada, kind, name).status_code for name in ("bo", "cy", "bo")] == [200, 409, 200]


def test_a_private_player_can_be_blocked_but_not_followed(ada):
    make_player("shy", public=False)
    assert refusal(put(ada, "following", "shy")) == (404, "not_found")
    assert put(ada, "blocked", "shy").status_code == 200


def test_a_block_ends_and_prevents_following_both_ways_and_does_not_show(ada, bo, cy):
    for player, name in ((ada, "bo"), (bo, "ada"), (ada, "cy")):
        put(player, "following", name)
    put(ada, "blocked", "bo")
    assert (listed(ada, "following"), listed(bo, "following")) == (["cy"], [])
    assert refusal(put(ada, "following", "bo")) == refusal(put(bo, "following", "ada")) == (403, "forbidden")
    assert app(bo).get("/api/v1/players/ada").json()["blocked"] is False


@pytest.mark.django_db(transaction=True)
def test_a_follow_never_survives_a_block_made_at_the_same_moment(ada, bo):
    for _ in range(5):
        race(partial(services.follow, player=bo, name="ada"), partial(services.block, player=ada, name="bo"))
        assert (Follow.objects.count(), Block.objects.all().delete()[0]) == (0, 1)


def found(text, viewer=None):
    return app(viewer).get("/api/v1/players", {"q": text}).json()["results"]


def test_search_puts_the_exact_name_first_and_finds_those_that_begin_with_it(db):
    for name in ("xada", "adaline", "Ada", "adam", "ada_z", "bo"):
        User.objects.create(username=name)
    for text in ("ada", " ADA ", "@ada"):
        assert found(text)[0]["name"] == "Ada"
        assert {row["name"] for row in found(text)} == {"Ada", "adam", "adaline", "ada_z"}


def test_search_leaves_out_private_closed_and_guest_players(ada):
    make_player("guest-shy", public=False)
    make_player("guest-gone", is_active=False)
    make_guest()
    assert found("guest", ada) == []


def test_search_takes_its_text_literally_and_gives_twenty_at_most(db):
    User.objects.bulk_create(User(username=name) for name in ["a_b", *(f"a{number}b" for number in range(30))])
    assert [row["name"] for row in found("a_b")] == ["a_b"]
    assert (found("%"), found("@"), len(found("a"))) == ([], [], 20)


def test_search_says_whom_you_follow_and_block(ada):
    for name, kind in (("adb", "following"), ("adc", "blocked")):
        put(ada, kind, make_player(name).name)
    flags = [(row["you"], row["following"], row["blocked"]) for row in found("ad", ada)]
    assert flags == [(True, False, False), (False, True, False), (False, False, True)]


@pytest.mark.parametrize("query", ["", "q=", "q=%00", f"q={'a' * 40}"])
def test_a_search_for_nothing_or_nonsense_names_the_field(db, query):
    assert list(app().get(f"/api/v1/players?{query}").json()["fields"]) == ["q"]
