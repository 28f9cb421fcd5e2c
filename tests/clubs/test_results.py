from accounts.notices.models import Notice
from clubs import jobs
from matches.ratings.selectors import ratings_of
from tests.support.clubs import Ladder, ok
from tests.support.matches import Game, friendly
from tests.support.players import app, refusal
from tests.support.queries import statements_run

BO_BEAT_CY = {"seats": [{"member": "bo", "score": 1}, {"member": "cy", "score": 0}]}


def club_match(ladder, host, *others):
    body = {"mode": "og", "clock": "5m", "opponents": [user.name for user in others]}
    match = ok(app(host).post(f"{ladder.url}/matches", body))
    for user in others:
        ok(app(user).post(f"/api/v1/matches/{match['id']}/join"))
    return Game(match["id"], [host, *others])


def test_a_members_result_waits_for_the_opponent(ada, bo, cy):
    ladder = Ladder(ada, bo, cy)
    url = f"{ladder.url}/results/{ok(app(bo).post(f'{ladder.url}/results', BO_BEAT_CY))['id']}"
    assert ladder.list("games") == []
    assert list(Notice.objects.values_list("user", "kind")) == [(cy.pk, "club_result")]
    assert refusal(app(bo).post(f"{url}/confirm")) == (403, "forbidden")
    for _ in range(2):
        assert ok(app(cy).post(f"{url}/confirm"))["status"] == "confirmed"
    assert ladder.ratings() == {"bo": 1220, "cy": 1180}
    assert refusal(app(cy).post(f"{url}/reject")) == (409, "not_allowed_now")


def test_a_rejected_or_long_past_result_does_not_count(ada, bo, cy):
    ladder = Ladder(ada, bo, cy)
    assert refusal(app(bo).post(f"{ladder.url}/results", BO_BEAT_CY | {"date": "2020-01-01"})) == (400, "invalid")
    url = f"{ladder.url}/results/{ok(app(bo).post(f'{ladder.url}/results', BO_BEAT_CY))['id']}"
    ok(app(cy).post(f"{url}/reject"))
    assert refusal(ladder.api.post(f"{url}/confirm")) == (409, "not_allowed_now")
    assert ladder.list("results") == ladder.list("games") == []


def test_a_club_match_and_its_rematch_count_once_and_in_no_ranked_pool(ada, bo):
    ladder = Ladder(ada, bo, system="harkness")
    game = club_match(ladder, ada, bo)
    game.won_by(bo)
    jobs.work(quick=True)
    assert ladder.ratings() == {"bo": 1516, "ada": 1484}
    rematch = [ok(app(user).post(f"{game.url}/rematch"))["id"] for user in (ada, bo)][-1]
    Game(rematch, [ada, bo]).won_by(bo)
    jobs.work(quick=True)
    assert [each["match"] for each in ladder.list("games")] == [rematch, game.id]
    assert not ratings_of(bo)


def test_a_public_ladder_gives_the_way_into_its_matches_to_members_only(ada, bo, cy):
    ladder = Ladder(ada, bo, public=True)
    game = club_match(ladder, ada, bo)
    game.won_by(bo)
    jobs.work(quick=True)
    for url in (f"{ladder.url}/games", f"{ladder.url}/games/{ladder.list('games')[0]['id']}"):
        assert [game.id in str(ok(viewer.get(url))) for viewer in (app(), app(cy), app(bo))] == [False, False, True]


def test_only_wordsteal_seats_a_table_of_three(ada, bo, cy):
    body = {"mode": "og", "clock": "5m", "opponents": ["bo", "cy"]}
    assert refusal(app(ada).post(f"{Ladder(ada, bo, cy).url}/matches", body)) == (400, "invalid")
    ladder = Ladder(ada, bo, cy, system="wordsteal")
    club_match(ladder, ada, bo, cy).solve()
    jobs.work(quick=True)
    assert sorted(ladder.ratings().values()) == [1492, 1492, 1516]
    assert "two players only" in ladder.api.patch(ladder.url, {"system": "elo"}).json()["detail"]


def test_an_ordinary_match_costs_the_clubs_no_query(ada, bo):
    with statements_run() as queries:
        friendly(ada, bo).won_by(ada)
    assert not [query for query in queries if "clubmatch" in query or "ladders_" in query]


def test_an_invitation_to_a_club_match_says_so_and_does_not_stand_in_for_a_challenge(ada, bo):
    terms = {"mode": "og", "clock": "3d"}
    invited = ok(app(ada).post(f"{Ladder(ada, bo).url}/matches", {**terms, "opponents": ["bo"]}))
    assert ok(app(ada).post("/api/v1/challenges", {**terms, "opponent": "bo"}))["id"] != invited["id"]
    assert bo.notices.get(topic=invited["id"]).text == "ada challenges you to a club OG match (3 days a move)."
