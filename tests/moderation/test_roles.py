from io import StringIO

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError, call_command

from moderation.models import Action
from moderation.services import cases
from moderation.services.moderators import PERMISSIONS
from tests.support.matches import ranked
from tests.support.moderators import Moderator, address, make_moderator
from tests.support.players import browser, make_player


def appoint(*args):
    call_command("appoint_moderator", *args, stdout=StringIO())


def test_the_group_exists_after_migration_with_just_its_permissions(db):
    held = Group.objects.get(name="Moderators").permissions.values_list("content_type__app_label", "codename")
    assert set(held) == {(app, name) for app, names in PERMISSIONS.items() for name in names}


def test_a_command_appoints_and_removes_a_moderator_and_both_are_logged(ada):
    client = browser(ada)
    assert client.get("/admin/").status_code == 302
    appoint("ADA")
    assert "Open reports" in client.get("/admin/").text
    appoint("ada", "--remove")
    assert client.get("/admin/").status_code == 302
    assert [row.summary for row in Action.objects.order_by("pk")] == ["Appointed a moderator", "Removed a moderator"]
    with pytest.raises(CommandError, match="no player of that name"):
        appoint("nobody")


def test_nobody_but_a_superuser_edits_an_account_or_a_group_whatever_their_permissions(mo, root, ada):
    mo.player.user_permissions.set(Permission.objects.filter(content_type__app_label__in=("accounts", "auth")))
    raised = {"username": "mo", "is_active": "on", "is_staff": "on", "is_superuser": "on"}
    for url in (address(mo.player), f"{address(mo.player)}?edit", address(Group.objects.get())):
        assert mo.client.post(url, raised, format="multipart").status_code == 403
    for url in (f"/admin/accounts/user/{root.player.pk}/password/", "/admin/accounts/user/add/"):
        assert mo.get(url).status_code == 403
    assert root.client.post(f"{address(mo.player)}?edit", raised, format="multipart").status_code == 302
    assert "Superuser status" in root.get("/admin/admin/logentry/").text


def test_a_moderator_sees_no_e_mail_address(mo):
    ada = make_player("ada", email="ada@example.org")
    assert "example.org" not in mo.open(ada).text + mo.get(address(ada), edit="").text
    assert not mo.get("/admin/accounts/user/", q="example.org").context_data["cl"].result_list
    assert mo.get("/admin/account/emailaddress/").status_code == 403


@pytest.mark.parametrize("step", ["warn", "rename", "bar", "suspend", "coins"])
def test_staff_and_superusers_are_out_of_reach(mo, step):
    for player in (mo.player, make_moderator("max"), make_player("root", is_superuser=True)):
        assert "is staff" in mo.take(player, step, days=1, coins=5)


def test_a_moderator_is_no_judge_of_their_own_case(mo, ada):
    game = ranked(mo.player, ada)
    game.won_by(ada)
    report, _ = cases.report(reporter=ada, reason="stalling", match=game.id)
    assert "You played in this match" in mo.take(report.match, "void")
    assert mo.open(report).status_code == 404
    colleague = Moderator(make_moderator("max"))
    assert "is staff" in colleague.take(report, "dismiss")
    assert "is staff" in colleague.take(report.match, "void", answering=report)


def test_a_report_that_names_nobody_is_hidden_from_a_moderator_who_played_the_match(mo, ada, bo):
    report, _ = cases.report(reporter=bo, reason="cheating", match=ranked(mo.player, ada).id)
    assert report.player is None
    assert mo.open(report).status_code == mo.get(address(report, "dismiss")).status_code == 404
    assert Moderator(make_moderator("max")).take(report, "dismiss") is None


def test_staff_who_may_only_look_can_take_no_step(ada, bo):
    reader = make_player("reader", is_staff=True)
    reader.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    game = ranked(ada, bo)
    report, _ = cases.report(reporter=ada, reason="cheating", match=game.id)
    client = browser(reader)
    assert client.get(address(report)).status_code == 200
    steps = [(bo, "suspend"), (bo, "refund"), (bo, "coins"), (report, "dismiss"), (report.match, "void")]
    assert {client.post(address(*step)).status_code for step in steps} == {403}
