import pytest

from accounts.privacy.services import anonymise
from moderation.models import Action, Report
from tests.support.matches import friendly, ranked
from tests.support.moderators import address
from tests.support.players import app, browser, make_guest, refusal

URL = "/api/v1/reports"


def told(player):
    return list(player.notices.filter(kind="report").values_list("text", flat=True))


def test_reporting_a_duel_means_the_opponent_and_sending_it_twice_makes_one(ada, bo):
    body = {"match": ranked(ada, bo).id, "reason": "cheating", "details": "Too quick"}
    first, again = app(ada).post(URL, body), app(ada).post(URL, body)
    assert (first.status_code, again.status_code, first.json()["player"]) == (201, 200, "bo")
    assert app(ada).get(URL).json()["results"] == [first.json()]
    assert app(bo).get(URL).json()["results"] == []


def test_a_guest_can_report_and_be_reported_and_a_spectator_can_report_a_whole_match(ada, bo):
    guest = make_guest()
    game = friendly(ada, guest)
    assert app(guest).post(URL, {"player": "ADA", "reason": "name"}).json()["player"] == "ada"
    assert app(ada).post(URL, {"match": game.id, "player": guest.name, "reason": "stalling"}).status_code == 201
    assert app(bo).post(URL, {"match": game.id, "reason": "throwing"}).json()["player"] is None


@pytest.mark.parametrize(
    ("body", "refused"),
    [
        ({"reason": "cheating"}, (400, "invalid")),
        ({"reason": "rude", "player": "bo"}, (400, "invalid")),
        ({"reason": "other", "player": "bo"}, (400, "invalid")),
        ({"reason": "name", "player": "ada"}, (400, "invalid")),
        ({"reason": "name", "player": "bo", "details": "x" * 1001}, (400, "invalid")),
        ({"reason": "name", "player": "nobody"}, (404, "not_found")),
        ({"reason": "name", "match": "no-such"}, (404, "not_found")),
    ],
)
def test_a_bad_report_is_refused(ada, bo, body, refused):
    assert refusal(app(ada).post(URL, body)) == refused


def test_reports_are_limited(ada, bo, passes):
    client = app(ada)
    assert [client.post(URL, {"player": "bo", "reason": "name"}).status_code for _ in range(21)][-2:] == [200, 429]


def test_its_page_shows_the_board_thinking_times_and_both_histories_with_the_text_as_text(mo, ada, bo, passes):
    game = ranked(ada, bo)
    passes(seconds=7.5)
    game.guess()
    passes(seconds=1.2)
    game.solve()
    app(ada).post(URL, {"match": game.id, "reason": "cheating", "details": "<script>x</script>"})
    assert "Report" in mo.get("/admin/").text
    page = mo.open(Report.objects.get())
    assert all(text in page.text for text in ("7.5 s", "1.2 s", 'data-mark="G"', "&lt;script&gt;x", "<td>2467</td>"))
    assert [history.player for history in page.context_data["histories"]] == [bo, ada]
    assert f"{address(bo, 'warn')}?report=" in page.text
    assert f'{address(ada, "warn")}"' in page.text


def test_the_reporter_is_told_of_a_dismissal_which_can_be_reversed(mo, ada, bo):
    app(ada).post(URL, {"player": "bo", "reason": "cheating"})
    report = Report.objects.get()
    assert mo.take(report, "dismiss", reason="") is None
    assert "found nothing" in told(ada)[0]
    assert "dismissed already" in mo.take(report, "dismiss")
    assert mo.take(report, "reopen") is None
    assert mo.take(bo, "warn", answering=report, days=30) is None
    assert told(ada) == ["A moderator has acted on your report. Thank you."]
    assert "Acted on" in browser(ada).get("/standing").text
    assert [row.kind for row in report.actions.order_by("pk")] == ["judgement", "judgement", "sanction"]


def test_a_download_holds_ones_own_reports_and_deletion_leaves_no_name(mo, ada, bo):
    app(ada).post(URL, {"player": "bo", "reason": "name", "details": "I am Ada"})
    mo.take(bo, "rename", answering=Report.objects.get(), days=0)
    assert app(ada).get("/api/v1/me/download").json()["reports"][0]["details"] == "I am Ada"
    theirs = app(bo).get("/api/v1/me/download").json()
    assert (theirs["reports"], theirs["sanctions"][0]["old_name"]) == ([], "bo")
    anonymise(player_ids=[ada.pk, bo.pk])
    assert list(Report.objects.values_list("reporter", "details")) == [(None, "")]
    assert list(bo.sanctions.values_list("old_name", "reason")) == [("", "")]
    assert Action.objects.filter(player=bo).get().summary == "Change of name until further notice"
    assert "A deleted account" in mo.open(Report.objects.get()).text
