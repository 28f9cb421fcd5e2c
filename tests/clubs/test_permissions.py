import pytest

from accounts.privacy.services import anonymise
from clubs import jobs
from clubs.ladders.models import Game
from clubs.ladders.personal_data import club_games
from clubs.membership.models import Club
from tests.support.clubs import Ladder, ok, seats
from tests.support.players import app, browser, make_guest, make_player, refusal

READS = ["", "/standings", "/comparison", "/chart", "/cross-table", "/games", "/games/1"]
MEMBERS_READS = ["/revisions", "/results", "/matches", "/games.csv", "/standings.xlsx"]


@pytest.fixture
def ladder(ada, bo):
    made = Ladder(ada, bo)
    made.add(Mira=1, Kofi=0)
    return made


def corrections(ladder, client):
    url, mira, game = ladder.url, ladder.player("Mira"), {"seats": seats(Mira=0, Kofi=1)}
    upload = ladder.upload(b"Winner,Loser\nKofi,Mira")
    return [
        client.put(f"{url}/games/1", game),
        client.delete(f"{url}/games/1"),
        client.post(f"{url}/results", game),
        client.patch(url, {"system": "uscf"}),
        client.delete(url),
        client.post(f"{url}/players", {"name": "Ines"}),
        client.patch(f"{url}/players/{mira}", {"member": "bo", "start": {"rating": 2000}}),
        client.post(f"{url}/players/{mira}/merge", {"into": ladder.player("Kofi")}),
        client.delete(f"{url}/players/{mira}"),
        client.patch(upload),
        client.post(f"{upload}/commit"),
        client.post(f"{ladder.club_url}/ladders", {"name": "Mine", "system": "elo"}),
        client.post(f"{ladder.club_url}/invitation"),
        client.patch(ladder.club_url, {"public": True}),
        client.patch(f"{ladder.club_url}/members/bo", {"role": "owner"}),
        client.delete(f"{ladder.club_url}/members/ada"),
        client.delete(ladder.club_url),
    ]


def test_a_private_club_is_not_found_by_an_outsider(ladder, cy):
    urls = [ladder.url + path for path in READS + MEMBERS_READS] + [ladder.club_url, f"{ladder.club_url}/members"]
    assert {refusal(client.get(url)) for client in (app(cy), app()) for url in urls} == {(404, "not_found")}
    assert {refusal(each) for each in corrections(ladder, app(cy))} == {(404, "not_found")}
    assert ok(app(cy).get("/api/v1/clubs?public=true"))["results"] == []
    for page in (f"/clubs/{ladder.club['id']}", f"/clubs/ladders/{ladder.id}"):
        assert browser(cy).get(page).status_code == 404


def test_a_member_cannot_alter_history(ladder, bo):
    assert {refusal(each) for each in corrections(ladder, app(bo))} == {(403, "forbidden")}
    assert ladder.ratings() == {"Mira": 1220, "Kofi": 1180}
    assert ok(app(bo).get(ladder.club_url))["invitation"] is None


def test_anyone_can_read_a_public_clubs_ladders_but_not_its_records(ladder):
    ok(ladder.api.patch(ladder.club_url, {"public": True}))
    assert {app().get(ladder.url + path).status_code for path in READS} == {200}
    assert {app().get(ladder.url + path).status_code for path in MEMBERS_READS} == {403}


def test_joining_takes_an_account_and_a_link_that_has_not_been_revoked(ladder, cy):
    assert refusal(app(make_guest()).post(ladder.join_url)) == (403, "account_required")
    ok(ladder.api.delete(f"{ladder.club_url}/invitation"))
    assert refusal(app(cy).post(ladder.join_url)) == (404, "not_found")


def test_an_owner_hands_over_before_leaving(ladder, bo):
    assert refusal(ladder.api.delete(f"{ladder.club_url}/members/ada")) == (409, "not_allowed_now")
    ok(ladder.api.patch(f"{ladder.club_url}/members/bo", {"role": "owner"}))
    ok(ladder.api.delete(f"{ladder.club_url}/members/ada"))
    assert ok(app(bo).get(ladder.club_url))["role"] == "owner"


def test_a_deleted_owner_leaves_the_club_to_a_member_and_their_name_nowhere(ladder, ada, bo):
    ok(ladder.api.patch(f"{ladder.url}/players/{ladder.player('Mira')}", {"member": "ada", "name": "Mira O"}))
    assert [game["players"] for game in club_games(ada)] == [["Mira O", "Kofi"]]
    anonymise(player_ids=[ada.pk])
    ladder.api = app(bo)
    assert ok(ladder.api.get(ladder.club_url))["role"] == "owner"
    assert sorted(ladder.ratings().values()) == [1180, 1220]
    assert "Mira" not in str([ladder.list("revisions"), ladder.list("games")])


def test_a_deleted_club_is_gone_at_once_and_cleared_later(ladder):
    ok(ladder.api.delete(ladder.club_url))
    assert refusal(ladder.api.get(ladder.url)) == (404, "not_found")
    jobs.clear_away()
    assert not Club.objects.exists()
    assert not Game.objects.exists()


def test_staff_correct_a_game_and_the_system_in_the_admin(ladder):
    staff, game = browser(make_player("root", is_staff=True, is_superuser=True)), Game.objects.get()
    game_url, ladder_url = f"/admin/ladders/game/{game.pk}/change/", f"/admin/ladders/ladder/{game.ladder_id}/change/"
    assert "Mira goes from 1200 to 1220" in staff.get(game_url).text
    staff.post(game_url, {"score_1": 0, "score_2": 1}, format="multipart")
    staff.post(ladder_url, {"name": "Lunch", "system": "harkness"}, format="multipart")
    assert ladder.ratings() == {"Kofi": 1516, "Mira": 1484}
    assert "<td>1516</td>" in staff.get(ladder_url).text
    assert [each["by"] for each in ladder.list("revisions")] == ["root", "root", "ada"]
