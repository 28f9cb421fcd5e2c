import json
import re

import pytest

from matches.play import services
from matches.rules.clocks import CLOCKS
from matches.rules.options import choose_options
from tests.support.players import browser


@pytest.fixture
def invitation(ada):
    # No page's prose has a word this long, so finding one means a leak.
    return services.invite(player=ada, options=choose_options("go", length=18), clock=CLOCKS["5m"])


def snapshot(response):
    return json.loads(re.search(r'<script id="snapshot"[^>]*>(.*?)</script>', response.text)[1])


def test_a_visitor_sees_the_invitation_without_becoming_a_guest(client, invitation):
    response = client.get(f"/m/{invitation.id}")
    match = snapshot(response)
    assert (match["status"], match["you"], match["seats"][0]["name"]) == ("waiting", None, "ada")
    assert "sessionid" not in response.cookies


def test_a_player_sees_their_seat_and_no_answer(ada, bo, invitation):
    services.join(match_id=invitation.id, player=bo)
    response = browser(ada).get(f"/m/{invitation.id}")
    match = snapshot(response)
    assert match["seats"][match["you"]]["name"] == "ada"
    assert not [answer for answer in invitation.state.setup.answers if answer in response.text]


def test_an_unknown_match_is_not_found(db, client):
    assert client.get("/m/nothing").status_code == 404
