from accounts.privacy.services import anonymise
from accounts.social.models import Block
from matches.play import services
from tests.support.matches import Game, friendly, ranked
from tests.support.players import app, refusal


def rematch(game):
    for player in game.seats:
        table = services.rematch(match_id=game.id, player=player)
    return Game(table.id, game.seats)


def score(game):
    payload = app().get(f"{game.url}/score").json()
    wins = {player.name: count for player, count in zip(game.seats, payload["wins"], strict=True)}
    return payload["games"], payload["draws"], wins


def test_the_score_runs_through_wins_draws_and_aborts(ada, bo):
    first = friendly(ada, bo)
    assert score(first) == (0, 0, {"ada": 0, "bo": 0})
    first.won_by(ada)
    drawn = rematch(first)
    drawn.guess()
    drawn.do(ada, "draw")
    drawn.do(bo, "draw")
    aborted = rematch(drawn)
    aborted.do(bo, "abort")
    last = rematch(aborted)
    assert score(last) == (2, 1, {"ada": 1, "bo": 0})
    last.won_by(ada)
    assert score(last) == (3, 1, {"ada": 2, "bo": 0})
    assert score(first) == (1, 0, {"ada": 1, "bo": 0})


def test_the_score_follows_three_players_round_the_table(ada, bo, cy):
    game = friendly(ada, bo, cy)
    for winner in (cy, ada, cy, cy):
        while game.mover != winner:
            game.guess()
        game.solve()
        game = rematch(game)
    assert score(game) == (4, 0, {"ada": 1, "bo": 0, "cy": 3})


def test_a_match_says_whether_its_rematch_has_begun(ada, bo):
    game = friendly(ada, bo)
    game.solve()
    for player, begun in [(ada, False), (bo, True)]:
        app(player).post(f"{game.url}/rematch")
        assert app(bo).get(game.url).json()["rematch"]["begun"] is begun


def test_a_block_stops_a_rematch_from_being_offered_or_accepted(ada, bo):
    offered, fresh = friendly(ada, bo), friendly(ada, bo)
    offered.solve()
    fresh.solve()
    app(ada).post(f"{offered.url}/rematch")
    Block.objects.create(owner=ada, target=bo)
    for player, game in [(bo, offered), (bo, fresh), (ada, fresh)]:
        assert refusal(app(player).post(f"{game.url}/rematch")) == (403, "forbidden")


def test_offering_a_declined_rematch_over_and_over_is_limited(ada, bo, passes):
    game = friendly(ada, bo)
    game.solve()
    for _ in range(3):
        app(bo).post(f"/api/v1/matches/{app(ada).post(f'{game.url}/rematch').json()['id']}/abort")
    assert refusal(app(ada).post(f"{game.url}/rematch")) == (429, "rate_limited")
    assert app(bo).post(f"{game.url}/rematch").status_code == 200


def test_spectators_of_a_lobby_match_are_not_given_its_private_rematch(ada, bo, cy):
    match_id = app(ada).post("/api/v1/lobby", {"mode": "og", "clock": "1d"}).json()["id"]
    services.join(match_id=match_id, player=bo)
    game = Game(match_id, [ada, bo])
    game.won_by(ada)
    again = rematch(game)
    assert app(bo).get(game.url).json()["rematch"]["id"] == again.id
    for path in (game.url, f"{game.url}/replay", "/api/v1/watch?status=finished", f"/m/{game.id}"):
        seen = app(cy).get(path).text
        assert game.id in seen
        assert again.id not in seen


def test_spectators_follow_a_ranked_match_to_its_ranked_rematch(ada, bo, cy):
    game = ranked(ada, bo)
    game.won_by(ada)
    again = rematch(game)
    assert app(cy).get(game.url).json()["rematch"]["id"] == again.id


def test_a_deleted_player_is_not_waited_for(ada, bo):
    game = friendly(ada, bo)
    game.solve()
    anonymise(player_ids=[bo.pk])
    assert refusal(app(ada).post(f"{game.url}/rematch")) == (409, "not_allowed_now")
