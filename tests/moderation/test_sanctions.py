from accounts.sanctions.models import Sanction
from accounts.sessions import player_of
from matches.play import selectors
from tests.support.matches import ranked
from tests.support.moderators import address
from tests.support.players import PASSWORD, app, browser, make_player, refusal, token_of

AUTH = "/_allauth/app/v1/auth"


def queue(player):
    return app(player).post("/api/v1/queue", {"pool": "og-1d"})


def test_a_suspended_player_is_told_why_and_until_when_and_it_ends_by_itself(mo, ada, passes):
    client, pages = app(ada), browser(ada)
    assert mo.take(ada, "suspend", days=3, reason="Used a solver") is None
    response = client.get("/api/v1/me")
    assert refusal(response) == (403, "sanctioned")
    assert response.json()["detail"] == "Your account is suspended until 2027-03-13 12:00 UTC. Reason: Used a solver"
    assert response.json()["sanction"]["expires_at"] == "2027-03-13T12:00:00Z"
    assert "Used a solver" in pages.get("/", follow=True).text
    assert "Used a solver" in ada.notices.get().text
    passes(days=3)
    assert (client.get("/api/v1/me").status_code, pages.get("/").status_code) == (200, 200)


def test_they_learn_of_it_on_signing_in_and_can_still_take_their_data_and_leave(mo, ada, client):
    mo.take(ada, "suspend", days=0, reason="Used a solver")
    signed_in = app().post(f"{AUTH}/login", {"username": "ada", "password": PASSWORD}).json()
    assert signed_in["data"]["user"]["suspension"]["expires_at"] is None
    assert "Used a solver" in client.post("/accounts/login/", {"login": "ada", "password": PASSWORD}, follow=True).text
    assert client.get("/account").status_code == 200
    assert app(ada).get("/api/v1/me/sanctions").json()["results"][0]["kind"] == "suspension"
    assert app(ada).get("/api/v1/me/download").status_code == 200
    assert app(ada).post("/api/v1/me/delete", {"password": PASSWORD}).status_code == 204


def test_lifting_one_suspension_leaves_another_in_force(mo, ada):
    mo.take(ada, "suspend", days=0)
    mo.take(ada, "suspend", days=1)
    longer, shorter = ada.sanctions.order_by("pk")
    assert mo.take(longer, "lift") is None
    assert app(ada).get("/api/v1/me").json()["sanction"]["id"] == shorter.public_id
    assert mo.take(shorter, "lift") is None
    assert app(ada).get("/api/v1/me").status_code == 200
    assert "no longer in force" in mo.take(shorter, "lift")
    assert "Lifted" in mo.open(shorter).text


def test_authenticating_stays_one_query_after_a_suspension(mo, ada, django_assert_num_queries):
    mo.take(ada, "suspend", days=1)
    mo.take(ada.sanctions.get(), "lift")
    token = token_of(ada)
    with django_assert_num_queries(1):
        assert player_of(token).suspended_until is None


def test_a_form_sent_twice_sanctions_once(mo, ada):
    url = address(ada, "warn")
    page = mo.get(url)
    assert [mo.send(url, page, days=7).status_code for _ in range(2)] == [302, 200]
    assert Sanction.objects.count() == 1
    assert app(ada).get("/api/v1/me").status_code == 200


def test_a_bar_cancels_tickets_and_covers_the_queue_challenges_and_rematches(
    mo, ada, bo, passes, django_capture_on_commit_callbacks
):
    game = ranked(ada, bo, "og-3d")
    game.won_by(ada)
    offered = app(bo).post(f"{game.url}/rematch").json()["id"]
    assert queue(ada).status_code == 201
    with django_capture_on_commit_callbacks(execute=True):
        mo.take(ada, "bar", days=1)
    assert not ada.tickets.filter(status="waiting")
    assert selectors.table(offered).state.status == "aborted"

    def challenge(player, other, **body):
        return app(player).post("/api/v1/challenges", {"opponent": other.name, **body})

    for attempt in (queue(ada), app(ada).post(f"{game.url}/rematch"), challenge(ada, bo, pool="og-1d")):
        assert refusal(attempt) == (403, "sanctioned")
    for attempt in (app(bo).post(f"{game.url}/rematch"), challenge(bo, ada, pool="og-1d")):
        assert refusal(attempt) == (409, "not_allowed_now")
        assert "Broke the rules" not in attempt.text
    assert challenge(ada, bo, mode="og", clock="1d").status_code == 201
    passes(days=1)
    assert queue(ada).status_code == 201


def test_a_ranked_seat_kept_from_before_the_bar_cannot_be_taken(mo, ada, bo):
    game = ranked(ada, bo, "og-3d")
    game.won_by(ada)
    offered = app(bo).post(f"{game.url}/rematch").json()["id"]
    mo.take(ada, "bar", days=1)
    assert refusal(app(ada).post(f"/api/v1/matches/{offered}/join")) == (403, "sanctioned")


def test_a_name_taken_away_is_withheld_still_signs_its_owner_in_and_can_be_given_back(mo, ada, bo):
    assert "not free" in mo.take(ada, "rename", days=0, new_name="BO")
    assert "new_name" in mo.take(ada, "rename", days=0, new_name="two words")
    assert mo.take(ada, "rename", days=0) is None
    name = app(ada).get("/api/v1/me").json()["name"]
    assert name.startswith("Player-")
    assert name in ada.notices.get().text
    credentials = {"username": "Ada", "password": PASSWORD}
    assert app().post(f"{AUTH}/signup", credentials).status_code == 400
    assert app().post(f"{AUTH}/login", credentials).json()["data"]["user"]["username"] == name
    assert mo.take(ada.sanctions.get(), "lift") is None
    assert app(ada).get("/api/v1/me").json()["name"] == "ada"


def test_a_withheld_name_is_free_again_when_that_expires(mo, passes):
    mo.take(make_player("rude"), "rename", days=1, new_name="polite")
    passes(days=1)
    assert app().post(f"{AUTH}/signup", {"username": "rude", "password": PASSWORD}).status_code == 200
