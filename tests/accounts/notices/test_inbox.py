from accounts.notices.models import Notice
from accounts.notices.services import Draft, clear_old_notices, notify
from accounts.social.models import Block
from tests.support.players import app, browser, make_guest, refusal

URL = "/api/v1/notices"


def test_the_inbox_pages_newest_first_and_counts_the_unread(passes, ada, bo):
    for number in range(25):
        passes(seconds=1)
        notify([Draft(ada.pk, "news", f"Item {number}")])
    first = app(ada).get(URL).json()
    rest = app(ada).get(first["next"]).json()
    assert [each["text"] for each in first["results"] + rest["results"]] == [f"Item {n}" for n in range(24, -1, -1)]
    newest = {"ids": [first["results"][0]["id"]]}
    assert app(bo).post(f"{URL}/read", newest).json() == {"unread": 0}
    assert app(ada).post(f"{URL}/read", {"ids": []}).json() == {"unread": 25}
    assert app(ada).post(f"{URL}/read", newest).json() == {"unread": 24}
    assert [each["read"] for each in app(ada).get(URL).json()["results"][:2]] == [True, False]
    assert app(ada).post(f"{URL}/read", {}).json() == {"unread": 0}


def test_a_later_notice_on_a_topic_replaces_the_earlier_and_is_unread(ada):
    notify([Draft(ada.pk, "news", "Old", topic="club")])
    app(ada).post(f"{URL}/read", {})
    notify([Draft(ada.pk, "news", "Newer", topic="club"), Draft(ada.pk, "news", "Newest", topic="club")])
    assert [(each["text"], each["read"]) for each in app(ada).get(URL).json()["results"]] == [("Newest", False)]


def test_notices_from_a_blocked_player_are_dropped(ada, bo):
    Block.objects.create(owner=ada, target=bo)
    notify([Draft(ada.pk, "news", "From bo", sender=bo.pk), Draft(bo.pk, "news", "From ada", sender=ada.pk)])
    assert [notice.text for notice in Notice.objects.all()] == ["From ada"]


def test_notices_are_kept_for_thirty_days(passes, ada):
    for text in ("Old", "New"):
        notify([Draft(ada.pk, "news", text)])
        passes(days=16)
    clear_old_notices()
    assert [notice.text for notice in Notice.objects.all()] == ["New"]


def test_bad_requests_are_refused(ada):
    assert refusal(app().get(URL)) == (401, "not_authenticated")
    assert refusal(app(ada).get(f"{URL}?cursor=cD1ub25zZW5zZQ==")) == (400, "invalid")
    assert refusal(app(ada).post(f"{URL}/read", {"ids": "all"})) == (400, "invalid")
    assert refusal(app(ada).patch(f"{URL}/settings", {})) == (400, "invalid")
    assert refusal(app(make_guest()).patch(f"{URL}/settings", {"email": True})) == (403, "account_required")


def test_the_page_offers_e_mail_to_members_only(ada):
    assert "E-mail me" in browser(ada).get("/notices").text
    assert "E-mail me" not in app().get("/notices").text
