import pytest

from accounts.social.models import Block
from matches.play import selectors
from tests.support.clients import Client
from tests.support.matches import friendly
from tests.support.players import app, make_guest, refusal
from tests.support.queries import statements_run

URL = "/api/v1/lobby"


def open_table(player, clock="1d", **terms):
    return app(player).post(URL, {"mode": "og", "clock": clock, **terms}, format="json")


def opened(player, clock="1d", **terms):
    return open_table(player, clock, **terms).json()["id"]


def lobby(viewer=None):
    return [match["id"] for match in app(viewer).get(URL).json()["results"]]


def join(player, match_id):
    return app(player).post(f"/api/v1/matches/{match_id}/join")


def test_anyone_sees_the_open_tables_live_ones_first_and_no_invitations(ada, bo, passes):
    live, older, newer = opened(ada, "3m"), opened(bo), opened(make_guest(), "untimed")
    app(ada).post("/api/v1/matches", {"mode": "og", "clock": "1d"}, format="json")
    assert lobby() == [live, newer, older]
    assert refusal(open_table(None)) == (401, "not_authenticated")


def test_a_table_stays_listed_until_it_is_full_or_lapses(ada, bo, cy, passes):
    three, lapsing = opened(ada, seats=3), opened(ada)
    join(bo, three)
    assert lobby() == [lapsing, three]
    assert join(cy, three).json().items() >= {"status": "active", "pool": None, "lobby": True}.items()
    assert lobby() == [lapsing]
    passes(days=7)
    assert lobby() == []


def test_a_live_table_is_hidden_and_closed_to_players_while_its_host_is_away(ada, bo, passes):
    table = opened(ada, "3m")
    passes(seconds=30)
    assert lobby() == []
    assert refusal(join(bo, table)) == (409, "not_allowed_now")
    app(ada).get(f"/api/v1/matches/{table}")
    assert lobby() == [table]


def test_a_hosts_open_socket_keeps_a_live_table_listed(server):
    host = Client.guest(server)
    table = host.post("/lobby", mode="og", clock="3m")["id"]
    server.age(table, 3_600_000)

    def is_listed():
        return table in [match["id"] for match in Client(server).get("/lobby")["results"]]

    assert not is_listed()
    with host.socket(table) as socket:
        socket.next("snapshot")
        assert is_listed()


def test_a_player_has_three_tables_at_most_and_a_new_one_closes_those_they_left(ada, passes):
    left, *slow = opened(ada, "3m"), opened(ada), opened(ada)
    assert refusal(open_table(ada)) == (409, "not_allowed_now")
    passes(minutes=1)
    assert open_table(ada).status_code == 201
    assert [selectors.table(each).state.status for each in (left, *slow)] == ["aborted", "waiting", "waiting"]


@pytest.mark.parametrize("by_the_newcomer", [True, False])
def test_a_block_with_anyone_seated_hides_the_table_and_refuses_the_seat(ada, bo, cy, by_the_newcomer):
    table = opened(ada, seats=3)
    join(bo, table)
    owner, target = (cy, bo) if by_the_newcomer else (bo, cy)
    Block.objects.create(owner=owner, target=target)
    assert (lobby(cy), lobby(ada)) == ([], [table])
    assert refusal(join(cy, table)) == (403, "forbidden")


def test_an_ordinary_invitation_never_asks_about_blocks(ada, bo):
    with statements_run() as queries:
        friendly(ada, bo).guess()
    assert Block._meta.db_table not in str(queries)


def test_the_lobby_takes_a_fixed_number_of_queries(ada, django_assert_max_num_queries):
    for _ in range(8):
        opened(make_guest())
    client = app(ada)
    with django_assert_max_num_queries(6):
        assert len(client.get(URL).json()["results"]) == 8


def test_the_page_leads_from_a_typed_name_to_its_challenge(bo, client):
    assert client.get("/lobby", {"opponent": " @BO "}).url == "/challenge/bo"
    page = client.get("/lobby", {"opponent": "<b>o"}).text
    assert "There is no player of that name." in page
    assert 'value="&lt;b&gt;o"' in page
