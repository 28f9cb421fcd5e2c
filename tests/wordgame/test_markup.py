"""What players type stays text, on every page that links lead to, in the admin site and in e-mail."""

import re
from collections import Counter
from html import unescape
from urllib.parse import urljoin

from django.urls import resolve
from django.utils.html import escape

from accounts.notices.outbox import send_mail
from tests.support.players import PASSWORD, app, browser
from tests.support.specimen import MARKUP, make_records

PAGES_OF_A_KIND = 3


def crawl(client, *starts):
    """Follows links, to a few pages of each route."""
    waiting, seen, routes = list(starts), set(starts), Counter()
    while waiting:
        response = client.get(path := waiting.pop(), follow=True)
        assert response.status_code < 500, path
        if response["Content-Type"].startswith("text/html"):
            yield path, response
            for link in {
                urljoin(path, unescape(href)) for href in re.findall(r'<a [^>]*href="([^"#?]+)', response.text)
            }:
                if link.startswith("/") and link not in seen and not link.startswith(("/static/", "/api/")):
                    seen.add(link)
                    routes[route := resolve(link).route] += 1
                    if routes[route] <= PAGES_OF_A_KIND and "review" not in route:
                        waiting.append(link)


def test_markup_stays_text_everywhere(db, passes, mailoutbox):
    ada = make_records()
    passes(hours=1)
    send_mail()
    assert any(MARKUP in letter.body for letter in mailoutbox)
    assert {letter.message().get_content_type() for letter in mailoutbox} == {"text/plain"}

    club = app(ada).get("/api/v1/clubs").json()["results"][0]
    starts = ("/", "/admin/", "/notices", "/standing", f"/clubs/{club['id']}")
    showing = []
    for path, page in crawl(browser(ada), *starts):
        assert "<b id=live>" not in page.text, path
        assert "unsafe-inline" not in page["Content-Security-Policy"], path
        if escape(MARKUP) in page.text:
            showing.append(path)
    for part in ("/standing", "/clubs/", "/admin/moderation/report/", "/admin/membership/club/"):
        assert [path for path in showing if path.startswith(part)], part


def test_a_players_name_cannot_be_markup(db):
    response = app().post("/_allauth/app/v1/auth/signup", {"username": "<b>ada</b>", "password": PASSWORD})
    assert (response.status_code, response.json()["errors"][0]["param"]) == (400, "username")
