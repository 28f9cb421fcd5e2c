import re
import struct
from html import unescape
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from tests.support.matches import friendly
from tests.support.players import app, browser
from tests.support.solo import Soloist


def size_of(address):
    png = Path(finders.find(address.partition(settings.STATIC_URL)[2])).read_bytes()
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def preview(client, path):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', client.get(path).text)
    return {name: unescape(content) for name, content in tags}


def test_the_manifests_icons_exist_at_the_sizes_it_states(db, client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert size_of(re.search(r'apple-touch-icon" href="([^"]+)', client.get("/").text)[1]) == "180x180"


def test_the_offline_page_is_the_same_for_everyone_and_needs_only_what_the_worker_stores(ada, client):
    page = client.get("/offline").text
    assert browser(ada).get("/offline").text == page
    files = re.compile(r'"(/static/[^"]+)"')
    stored = client.get("/service-worker.js").text.partition("importScripts")[0]
    assert set(files.findall(page)) == set(files.findall(stored))


def test_home_previews_with_a_picture_at_a_whole_address(db, client):
    image = preview(client, "/")["image"]
    assert image.startswith("http://testserver/static/")
    assert size_of(image) == "1200x630"


def test_an_invitation_previews_its_host(ada, client):
    match = app(ada).post("/api/v1/matches", {"mode": "og", "clock": "5m"}).json()
    assert preview(client, f"/m/{match['id']}")["title"] == "ada invites you to a word duel"


def test_a_match_previews_its_players_and_its_ending_changes_nothing(ada, bo, client):
    match = friendly(ada, bo)
    during = preview(client, f"/m/{match.id}")
    match.solve()
    assert during["title"] in ("ada v bo", "bo v ada")
    assert preview(client, f"/m/{match.id}") == during


def test_a_solo_link_previews_its_player_and_no_word(ada, client):
    game = Soloist(ada).practice()
    game.solve()
    shown = preview(client, f"/same-words/{game.id}")
    assert shown["title"] == "Can you beat ada?"
    assert shown["description"] == "Play the very same words, then compare your boards. You need no account."


def test_only_a_public_profile_previews_its_player(ada, client):
    assert preview(client, "/players/ada")["title"] == "ada on wordgame"
    app(ada).patch("/api/v1/me", {"public": False})
    assert preview(client, "/players/ada") == preview(client, "/")
