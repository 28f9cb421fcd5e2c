"""No page breaks a rule of axe-core, scrolls sideways on a phone or logs an error."""

import pytest
from django.template.loader import render_to_string

from tests.browser.inspection import equip, faults
from tests.browser.pages import FOR_VISITORS, addresses, routes
from tests.browser.people import PHONE
from tests.support.servers import ROOT

ERROR_PAGES = sorted(path.name for path in (ROOT / "templates").glob("[45]*.html"))


@pytest.fixture
def server(specimen_server):
    return specimen_server


def test_every_route_is_a_sound_page(server, visit):
    entries = {route: f"/{route}" for route in routes() if "<" not in route} | addresses(server)
    assert set(entries) == set(routes()), "A route that takes an argument needs an address in pages.py"
    visitor = equip(visit("/offline", viewport=PHONE))
    ada = equip(visit("/accounts/login/", viewport=PHONE).sign_in("ada"))
    found = []
    for route, address in entries.items():
        person = visitor if route in FOR_VISITORS else ada
        assert person.page.goto(address).ok, address
        found += [f"{address}: {fault}" for fault in faults(person)]
    assert not found, "\n".join(found)


def test_a_visitors_home_and_the_error_pages_are_sound(visit):
    visitor = equip(visit("/offline"))
    visitor.page.route(
        "**/*.html",
        lambda route: route.fulfill(
            body=render_to_string(route.request.url.rpartition("/")[2]), content_type="text/html"
        ),
    )
    for name in ["", *ERROR_PAGES]:
        visitor.page.goto(f"/{name}")
        assert faults(visitor) == [], name
