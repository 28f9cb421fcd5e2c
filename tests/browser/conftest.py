"""A real server and Chromium. `visit()` opens a page in a context of its own: one more person."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import DESKTOP, Person
from tests.support.servers import ROOT, Server, running_server

PATIENCE_MS = 15_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def server():
    with running_server() as running:
        yield running


@pytest.fixture(scope="package")
def specimen_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("specimen") / "wordgame.sqlite3"
    subprocess.run([sys.executable, "-m", "tests.support.make_specimen", path], cwd=ROOT, check=True)
    return path


@pytest.fixture(scope="module")
def specimen_server(specimen_database, tmp_path_factory):
    """Holds every kind of record. A module that wants it overrides `server`."""
    folder = tmp_path_factory.mktemp("server")
    shutil.copy(specimen_database, folder)
    with Server(folder) as running:
        yield running


# Not for the whole session: Playwright holds an event loop open, and Django refuses queries beside one.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def visit(server, chromium):
    """Any script error, console error or policy violation on anyone's page fails the test."""
    people = []

    def open_page(path="/", *, viewport=DESKTOP, **options):
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("service_workers", "block")
        context = chromium.new_context(base_url=server.url, viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        person = Person(context.new_page())
        people.append(person)
        person.page.goto(path)
        return person

    yield open_page
    errors = [error for person in people for error in person.errors]
    for person in people:
        person.leave()
    assert errors == []
