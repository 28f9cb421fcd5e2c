from accounts.social.models import Block
from matches.friends.services import challenge_ranked
from matches.my_games import api
from matches.play import services
from matches.rules.clocks import CLOCKS, DAY
from matches.rules.options import choose_options
from matches.rules.pools import POOLS
from tests.support.matches import friendly
from tests.support.players import app

URL = "/api/v1/my-games"


def on_move(mover, other, clock):
    """A match whose clock is running."""
    game = friendly(mover, other, clock=clock)
    game.guess()
    if game.mover != mover:
        game.guess()
    return game


def games_of(player):
    return app(player).get(URL).json()["results"]


def test_your_turn_comes_first_by_deadline_then_invitations_then_the_rest(ada, bo, passes):
    own = services.invite(player=ada, options=choose_options("og"), clock=CLOCKS["1d"])
    theirs = on_move(bo, ada, "7d")
    challenge, _ = challenge_ranked(player=bo, opponent=ada, pool=POOLS["og-1d"])
    untimed, three_days = on_move(ada, bo, "untimed"), on_move(ada, bo, "3d")
    passes(hours=60)
    one_day = on_move(ada, bo, "1d")
    friendly(ada, bo).solve()

    assert [(game["id"], game["your_turn"], game["due_in_ms"]) for game in games_of(ada)] == [
        (three_days.id, True, DAY / 2),
        (one_day.id, True, DAY),
        (untimed.id, True, None),
        (challenge.id, False, 4.5 * DAY),
        (theirs.id, False, 4.5 * DAY),
        (own.id, False, 4.5 * DAY),
    ]


def test_a_move_sends_its_game_behind_those_still_waiting(ada, bo):
    first, second = on_move(ada, bo, "1d"), on_move(ada, bo, "3d")
    first.guess()
    assert [game["id"] for game in games_of(ada)] == [second.id, first.id]
    assert [game["id"] for game in games_of(bo)] == [first.id, second.id]


def test_an_invitation_from_a_blocked_player_is_left_out_but_a_match_with_them_is_not(ada, bo):
    game = on_move(ada, bo, "1d")
    challenge_ranked(player=bo, opponent=ada, pool=POOLS["og-1d"])
    Block.objects.create(owner=ada, target=bo)
    assert [each["id"] for each in games_of(ada)] == [game.id]


def test_listing_a_ranked_match_does_not_count_as_opening_it(ada, bo):
    table, _ = challenge_ranked(player=bo, opponent=ada, pool=POOLS["og-1d"])
    services.join(match_id=table.id, player=ada)
    games_of(bo)
    assert not any(player.opened for player in services.look(match_id=table.id, player=None).players)


def test_it_pages_in_a_fixed_number_of_queries(ada, bo, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr(api, "PAGE_SIZE", 6)
    made = {on_move(ada, bo, "1d").id for _ in range(8)}
    client = app(ada)
    with django_assert_max_num_queries(5):
        first = client.get(URL).json()
    second = client.get(first["next"]).json()
    assert ({game["id"] for game in first["results"] + second["results"]}, second["next"]) == (made, None)
