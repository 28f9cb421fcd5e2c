from importlib.util import find_spec

from django.apps import apps

from accounts.models import Session, User
from accounts.social.models import Block, Follow
from matches.play import personal_data
from tests.support.matches import friendly, ranked
from tests.support.players import app, make_guest, make_player, refusal
from tests.support.solo import Soloist

URL = "/api/v1/me/download"


def test_the_download_is_one_file_with_the_players_own_things(bo, cy, monkeypatch):
    monkeypatch.setattr(personal_data, "BATCH", 1)
    ada = make_player("ada", email="ada@example.com")
    won, going = ranked(ada, bo), friendly(ada, bo)
    won.won_by(ada)
    friendly(bo, cy)
    Follow.objects.create(owner=ada, target=bo)
    Block.objects.create(owner=cy, target=ada)

    response = app(ada).get(URL)
    data = response.json()
    assert response["Content-Disposition"] == 'attachment; filename="wordgame-ada.json"'
    assert (data["account"]["name"], data["account"]["emails"]) == ("ada", ["ada@example.com"])
    assert [match["id"] for match in data["matches"]] == [won.id, going.id]
    assert data["matches"][0]["puzzles"][0]["answer"] == won.answer
    assert [(row["in_match"], row["after"]) for row in data["rating_ledger"]] == [
        (won.id, data["ratings"][0]["rating"])
    ]
    assert ([row["name"] for row in data["players"]["following"]], data["players"]["blocked"]) == (["bo"], [])
    assert [ticket["status"] for ticket in data["tickets"]] == ["paired"]
    for secret in ('"cy"', ada.password, Session.objects.get(user=ada).pk):
        assert secret not in response.text


def test_it_holds_no_answer_of_an_open_puzzle(ada, bo):
    game = friendly(ada, bo, mode="go", length=12)
    game.solve()
    solved, *secret = game.state.setup.answers
    text = app(ada).get(URL).text
    assert solved in text
    assert [answer for answer in secret if answer in text] == []


def test_a_guest_may_download_and_a_visitor_may_not(db):
    data = app(make_guest()).get(URL).json()
    assert (data["account"]["guest"], data["matches"]) == (True, [])
    assert refusal(app().get(URL)) == (401, "not_authenticated")


def test_downloads_are_limited(ada, passes):
    client = app(ada)
    assert [client.get(URL).status_code for _ in range(11)] == [200] * 10 + [429]


def test_every_app_that_stores_something_about_players_has_a_personal_data_module():
    relations = [
        field for field in User._meta.get_fields(include_hidden=True) if field.auto_created and field.is_relation
    ]
    names = {apps.get_app_config(field.related_model._meta.app_label).name for field in relations}
    ours = {name for name in names if not name.startswith(("django.", "allauth."))}
    assert "matches.play" in ours
    assert [name for name in ours if not find_spec(f"{name}.personal_data")] == []


def test_solo_games_and_coins_are_in_it_but_not_the_answer_being_guessed(ada):
    soloist = Soloist(ada)
    soloist.practice("those").solve()
    soloist.practice("cecum")
    response = app(ada).get(URL)
    data = response.json()
    assert [game["puzzles"][0]["answer"] for game in data["solo_games"]] == ["those", None]
    assert data["progress"]["coins"] == data["coin_ledger"][-1]["balance"] > 0
    assert "cecum" not in response.text
