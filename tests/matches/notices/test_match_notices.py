import pytest

from accounts import online
from accounts.notices.models import Notice
from accounts.privacy.services import anonymise
from accounts.social.models import Block
from matches.notices.services import warn_of_low_clocks
from matches.play import presence, services
from tests.support.matches import friendly, ranked
from tests.support.players import app
from tests.support.queries import statements_run
from tests.support.races import race
from wordgame import jobs
from wordgame.core import broadcast


def unread(player):
    return [(each["kind"], each["text"]) for each in app(player).get("/api/v1/notices?unread=true").json()["results"]]


@pytest.fixture
def frames(monkeypatch):
    told = []
    monkeypatch.setattr(broadcast, "here", lambda kind, data: kind == online.TELL and told.extend(data))
    return told


def test_both_players_hear_of_a_pairing(ada, bo):
    first, second = ranked(ada, bo).seats
    assert unread(first) == [("paired", f"Your ranked OG match with {second.name} has begun. You go first.")]
    assert unread(second) == [("paired", f"Your ranked OG match with {first.name} has begun.")]


def test_your_turn_is_spent_by_moving_and_does_not_pile_up(ada, bo):
    game = friendly(ada, bo, clock="3d")
    for _ in range(5):
        mover = game.mover
        game.guess()
        assert unread(mover) == []
        assert unread(game.mover) == [("your_turn", f"It's your turn against {mover.name}.")]
    game.do(game.mover, "draw")
    assert len(unread(game.mover)) == 1
    assert Notice.objects.count() == 2


def test_a_live_turn_is_no_notice(ada, bo):
    friendly(ada, bo).guess()
    assert not Notice.objects.filter(kind="your_turn").exists()


def test_a_player_at_the_board_gets_a_frame_that_costs_no_query(
    ada, bo, frames, monkeypatch, django_capture_on_commit_callbacks
):
    game = friendly(ada, bo, clock="untimed")
    monkeypatch.setattr(presence, "_servers_holding", {(game.id, player.pk): {"a server"} for player in (ada, bo)})
    with statements_run() as queries, django_capture_on_commit_callbacks(execute=True):
        game.guess()
        game.solve()
    asked = " ".join(queries)
    assert "play_event" in asked
    assert "notices_" not in asked
    assert "social_" not in asked
    assert frames == [
        (game.seats[1].pk, {"type": "your_turn", "match": game.id}),
        (game.seats[0].pk, {"type": "match_over", "match": game.id}),
    ]
    assert unread(ada) == unread(bo) == []


def test_the_result_goes_to_whoever_did_not_end_the_match(ada, bo):
    ranked(ada, bo).won_by(ada)
    assert unread(ada) == [("match_over", "You won against bo by resignation. Rating +20.")]
    assert unread(bo) == []


def test_a_rematch_is_a_challenge_until_it_is_answered(ada, bo):
    game = friendly(ada, bo)
    game.won_by(ada)
    rematch = services.rematch(match_id=game.id, player=ada)
    assert unread(bo) == [("challenge", "ada wants a rematch.")]
    app(bo).post(f"/api/v1/matches/{rematch.id}/abort")
    assert unread(bo) == []
    assert unread(ada)[0] == ("match_over", "bo declined the rematch.")


def test_a_block_does_not_silence_a_match_being_played(ada, bo):
    game = friendly(ada, bo, clock="1d")
    Block.objects.create(owner=game.seats[1], target=game.seats[0])
    game.guess()
    assert [kind for kind, _ in unread(game.seats[1])] == ["your_turn"]


def test_a_low_clock_is_warned_of_once_a_turn_and_then_runs_out(passes, ada, bo):
    game = friendly(ada, bo, clock="1d")
    for _ in range(3):
        other = game.mover
        game.guess()
        passes(hours=17)
        warn_of_low_clocks()
        assert unread(game.mover)[0][0] == "your_turn"
        passes(hours=1)
        warn_of_low_clocks()
        assert unread(game.mover) == [("low_clock", f"You have 6 hours left to guess against {other.name}.")]
        app(game.mover).post("/api/v1/notices/read", {})
        warn_of_low_clocks()
        assert unread(game.mover) == []
    late = game.mover
    passes(hours=7)
    jobs.expire_slow_clocks()
    assert unread(late) == [("match_over", f"You lost to {other.name} on time.")]


@pytest.mark.django_db(transaction=True)
def test_processes_that_look_at_once_give_one_warning(passes, ada, bo, frames):
    friendly(ada, bo, clock="1d").guess()
    passes(hours=20)
    race(*[warn_of_low_clocks] * 3)
    assert [frame["type"] for _, frame in frames].count("low_clock") == 1


def test_a_deleted_player_is_named_in_nobodys_inbox(ada, bo, cy):
    friendly(ada, bo, clock="1d").guess()
    kept = friendly(bo, cy)
    anonymise(player_ids=[ada.pk])
    assert [notice.topic for notice in Notice.objects.all()] == [kept.id]


def challenge(player, opponent):
    made = app(player).post("/api/v1/challenges", {"opponent": opponent.name, "mode": "og", "clock": "3d"})
    return f"/api/v1/matches/{made.json()['id']}"


@pytest.mark.parametrize(
    ("by_the_challenger", "command", "heard"),
    [
        (False, "join", "Your friendly OG match with bo has begun."),
        (False, "abort", "bo declined the friendly OG match."),
        (True, "abort", None),
    ],
)
def test_a_challenge_is_a_notice_until_it_is_answered_or_called_off(ada, bo, by_the_challenger, command, heard):
    url = challenge(ada, bo)
    assert unread(bo) == [("challenge", "ada challenges you to a friendly OG match (3 days a move).")]
    app(ada if by_the_challenger else bo).post(f"{url}/{command}")
    assert unread(bo) == []
    assert [text.removesuffix(" You go first.") for _, text in unread(ada)] == ([heard] if heard else [])


def test_a_challenge_that_lapses_tells_only_the_challenger(passes, ada, bo):
    challenge(ada, bo)
    passes(days=7, seconds=1)
    jobs.expire_slow_clocks()
    assert (unread(ada), unread(bo)) == ([("match_over", "Your friendly OG match did not fill its seats in time.")], [])


def test_blocking_a_challenger_takes_their_notice_out_of_the_inbox_and_the_mail(ada, bo, cy):
    challenge(ada, bo)
    challenge(cy, bo)
    assert app(bo).put("/api/v1/me/blocked/ada").status_code == 200
    assert [text.split()[0] for _, text in unread(bo)] == ["cy"]
    assert Notice.objects.filter(mail_at__isnull=False).get().sender == cy
