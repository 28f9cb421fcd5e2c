"""Every page of every admin list, for each role."""

import re

import pytest
from django.apps import apps
from django.contrib import admin

from tests.routes.entries import client_of, routes
from tests.routes.world import ROLES, undone

pytestmark = pytest.mark.django_db

MODERATORS_READ = [
    *("accounts/user", "sanctions/sanction", "economy/entry", "play/match", "words/override"),
    *("moderation/report", "moderation/flag", "moderation/suggestion", "moderation/action"),
    *("ratings/rating", "ratings/ratingentry"),
]
SUPERUSERS_ONLY = [
    *("social/follow", "social/block", "notices/notice", "economy/wallet", "economy/streakday"),
    *("solo/game", "solo/unlock", "pairing/ticket", "admin/logentry", "auth/group", "account/emailaddress"),
    *("membership/club", "ladders/ladder", "ladders/game", "ladders/player", "ladders/revision"),
    *("results/result", "results/clubmatch", "imports/upload"),
]


def is_of_a_list(route):
    return route.startswith(tuple(f"admin/{name}/" for name in MODERATORS_READ + SUPERUSERS_ONLY))


def test_every_list_has_an_entry():
    listed = [f"{model._meta.app_label}/{model._meta.model_name}" for model in admin.site._registry]
    assert sorted(listed) == sorted(MODERATORS_READ + SUPERUSERS_ONLY)


@pytest.mark.parametrize("name", MODERATORS_READ + SUPERUSERS_ONLY)
def test_a_lists_pages_turn_players_away_and_give_a_moderator_no_form_that_edits(world, name):
    row = apps.get_model(*name.split("/")).objects.first()
    clients = {role: client_of(world, role) for role in ROLES}
    for route in (route for route in routes() if route.startswith(f"admin/{name}/")):
        url = "/" + re.sub(r"<[^>]+>", str(row.pk if row else 1), route.replace("<slug:step>", "no-such-step"))
        for role in ROLES[:-1]:
            assert clients[role].get(url)["Location"].startswith("/admin/login/"), (role, url)
        with undone():
            status = clients["moderator"].get(url).status_code
        if route.endswith(("/add/", "/delete/", "/password/")):
            assert status in ((403,) if row or route.endswith("/add/") else (302, 403)), url
        elif route.endswith(f"{name}/") or (row and route.endswith("/change/")):
            assert status == (200 if name in MODERATORS_READ else 403), url
        else:
            assert status in (302, 403, 404) or (status == 200 and name in MODERATORS_READ), url
