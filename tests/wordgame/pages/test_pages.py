import re

import pytest
from django.test import Client
from django.views.defaults import server_error

from tests.support.players import browser, make_guest

INLINE = re.compile(r"<style|\sstyle=|\son[a-z]+=|<script(?![^>]*(src=|application/json))")
PUBLIC = ["/", "/how-to-play", "/leaderboards/og-3m", "/accounts/login/", "/accounts/signup/"]
SIGNED_IN = ["/accounts/email/", "/accounts/logout/", "/accounts/password/change/", "/accounts/password/reset/"]


def assert_our_page(response, status):
    assert response.status_code == status
    assert 'class="logo" href="/"' in response.text
    assert not INLINE.search(response.text)


@pytest.mark.parametrize("path", PUBLIC)
def test_a_visitor_gets_pages_with_nothing_inline_and_no_session(db, client, path):
    response = client.get(path)
    assert_our_page(response, 200)
    assert set(response.cookies) == {"csrftoken"}


@pytest.mark.parametrize("path", SIGNED_IN)
def test_account_pages_wear_our_layout(ada, path):
    assert_our_page(browser(ada).get(path), 200)


def test_the_page_tells_its_scripts_who_is_playing(ada, client):
    for kind, who in {"visitor": client, "guest": browser(make_guest()), "member": browser(ada)}.items():
        assert f'data-player="{kind}"' in who.get("/").text


def test_home_offers_ten_clocks_and_both_dailies(client):
    page = client.get("/").text
    assert len(set(re.findall(r'data-clock="(\w+)"', page))) == 10
    assert re.findall(r'data-pool="([\w-]+)"', page) == ["daily-og", "daily-go"]


def test_the_help_pictures_a_repeated_letter(client):
    tiles = re.findall(r'data-mark="(.)">(.)<', client.get("/how-to-play").text)
    assert "-g -e -e Gs Ge" in " ".join(mark + letter for mark, letter in tiles)


def test_the_help_prices_solo_play_and_leads_to_the_methodology(client):
    page = client.get("/how-to-play").text
    solo = page.partition('id="solo"')[2].partition("</section>")[0]
    assert re.findall(r'class="number">(\d+)<', solo) == ["25", "40", "60"]
    assert 'href="/methodology">methodology</a>' in page


def test_error_pages_lead_home(db, client, rf):
    assert_our_page(client.get("/nowhere"), 404)
    assert_our_page(client.get("/accounts/login/?" + "a=1&" * 2000), 400)
    assert_our_page(Client(enforce_csrf_checks=True).post("/accounts/login/"), 403)
    assert_our_page(server_error(rf.get("/")), 500)
