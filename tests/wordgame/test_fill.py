import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from economy.selectors import standing
from matches.play.models import Match
from tests.support.players import make_player
from wordgame.synthetic import past_solo

pytestmark = pytest.mark.django_db(transaction=True)
TINY = {"players": 20, "matches": 60, "solo_games": 60, "veteran_games": 30, "days": 10}


def run(command, *arguments, **options):
    call_command(command, *arguments, stdout=(output := StringIO()), **options)
    return output.getvalue()


def indexes_and_keys():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        return {table: connection.introspection.get_constraints(cursor, table) for table in tables}


def history():
    seats = Match.objects.order_by("pk", "seats__number").filter(pool="og-3m")
    return list(seats.values_list("answers", "seats__user__username", "seats__points", "seats__rating_change"))


def test_a_filled_site_passes_the_audit_keeps_its_indexes_and_can_be_signed_in_to():
    before = indexes_and_keys()
    name, password = re.search(r"sign in as (\S+) with the password (\S+)", run("fill", **TINY)).groups()

    assert "No differences." in run("audit")
    assert indexes_and_keys() == before
    assert [user.name for user in User.objects.all() if user.has_usable_password()] == [name]
    veteran = User.objects.get(username=name)
    assert veteran.check_password(password)
    assert not User.objects.filter(is_staff=True).exists()
    assert (veteran.solo_games.count(), standing(veteran).streak) == (30, 10)
    assert veteran.seats.filter(match__pk__in=Match.objects.order_by("pk")[:60]).count() == 30
    assert set(Match.objects.values_list("status", flat=True)) == {"finished", "active", "waiting"}
    assert make_player("ada").pk > veteran.pk


def test_the_seed_decides_the_past():
    histories = []
    for seed in (1, 1, 2):
        run("flush", interactive=False)
        run("fill", seed=seed, **TINY)
        histories.append(history())
    assert histories[0] == histories[1] != histories[2]


def test_real_players_are_refused_unless_it_is_told_plainly(ada):
    with pytest.raises(CommandError, match="already has players"):
        run("fill", **TINY)
    assert User.objects.get() == ada

    run("fill", "--mix-with-real-players", **TINY)
    assert (User.objects.count(), ada.seats.count()) == (21, 0)
    assert "No differences." in run("audit")


def test_an_interrupted_fill_leaves_nothing(monkeypatch):
    def interrupt(history):
        raise KeyboardInterrupt

    before = indexes_and_keys()
    monkeypatch.setattr(past_solo.History, "write", interrupt)
    with pytest.raises(KeyboardInterrupt):
        run("fill", **TINY)
    assert (User.objects.count(), Match.objects.count(), indexes_and_keys()) == (0, 0, before)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"players": 3}, "--players is a number from 20"), ({"matches": 5, "veteran_games": 6}, "can't be more than")],
)
def test_an_impossible_size_is_named(options, message):
    with pytest.raises(CommandError, match=message):
        run("fill", **options)
