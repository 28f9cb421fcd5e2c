"""A moderator, and the admin pages as they use them."""

import re
import subprocess
import sys

from django.urls import reverse

from matches.ratings.models import Rating
from moderation.services import moderators
from moderation.services.audit import Order
from tests.support.players import browser, make_player
from tests.support.servers import ROOT


def make_moderator(name="mo"):
    player = make_player(name)
    moderators.appoint(player=player)
    return player


def appoint_on(server, name):
    command = [sys.executable, ROOT / "manage.py", "appoint_moderator", name]
    subprocess.run(command, env=server.env, check=True, capture_output=True)


def address(row, step=None):
    name = f"admin:{row._meta.app_label}_{row._meta.model_name}"
    return reverse(f"{name}_step", args=[row.pk, step]) if step else reverse(f"{name}_change", args=[row.pk])


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(key|previewed)" value="(\w+)"', page.text))


def standing(player, pool="og-3m"):
    """Their rating, peak and games, checked against their ledger."""
    rating = Rating.objects.get(user=player, pool=pool)
    rows = list(player.rating_entries.filter(pool=pool).order_by("pk"))
    kinds = [row.kind for row in rows]
    assert [row.before for row in rows] == [1200, *(row.after for row in rows[:-1])]
    assert (rating.rating, rating.peak) == (rows[-1].after, max(1200, *(row.after for row in rows)))
    assert rating.games == kinds.count("game") - kinds.count("void")
    return rating.rating, rating.peak, rating.games


class Moderator:
    def __init__(self, player):
        self.player = player
        self.client = browser(player)
        self.order = Order(player, "Broke the rules")

    def get(self, url, **query):
        return self.client.get(url, query)

    def open(self, row):
        return self.get(address(row))

    def send(self, url, page, **values):
        body = {"reason": "Broke the rules", **values, **hidden_fields(page)}
        return self.client.post(url, body, format="multipart")

    def take(self, row, step, *, answering=None, **values):
        """Fills in a step, confirming its preview. Returns the problem that the page shows, or None once it is done."""
        url = row if step is None else address(row, step)
        if answering:
            url += f"?{answering._meta.model_name}={answering.public_id}"
        page = self.send(url, self.client.get(url), **values)
        if page.status_code == 200 and page.context_data["preview"]:
            page = self.send(url, page, **values)
        assert page.status_code in (200, 302)
        return None if page.status_code == 302 else page.context_data["problem"] or page.context_data["form"].errors
