"""On a filled site, where every list is long enough to show a query in a loop."""

from io import StringIO

import pytest
from django.core.management import call_command

from accounts.models import User
from tests.support.queries import statements_run

MOST_QUERIES = {
    "me": 3,
    "me/following": 4,
    "me/ledger": 2,
    "me/solo": 2,
    "solo": 2,
    "solo?status=active": 2,
    "matches": 5,
    "matches?status=aborted": 3,
    "challenges": 4,
    "lobby": 5,
    "my-games": 5,
    "watch": 6,
    "pools": 3,
    "leaderboards/og-3m": 4,
    "players?q=s": 4,
    "players/{rival}": 7,
    "players/{veteran}/matches": 5,
    "players/{veteran}/matches?pool=og-3m": 6,
    "players/{veteran}/ratings/og-3m": 5,
}


@pytest.mark.django_db(transaction=True)
def test_no_read_takes_more_queries_than_it_did(client):
    call_command("fill", players=30, matches=80, solo_games=40, veteran_games=30, days=5, stdout=StringIO())
    veteran, rival = User.objects.filter(public=True).order_by("pk")[:2]
    client.force_login(veteran)
    client.get("/methodology")  # takes the census, as a server's job would have

    def queries(path):
        with statements_run() as captured:
            assert client.get("/api/v1/" + path.format(veteran=veteran.name, rival=rival.name)).status_code == 200
        return len(captured)

    assert {path: count for path, most in MOST_QUERIES.items() if (count := queries(path)) > most} == {}
