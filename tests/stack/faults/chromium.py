"""A duel between two browsers, each on a server of its own, that goes on through every fault."""

import os
import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.duels import guests_at_a_table, showing
from tests.browser.people import Person
from tests.stack.faults.crowd import WORDS


@contextmanager
def duel_in_chromium(servers):
    """Gives a function that plays the next guess, and sees it on both pages."""
    expect.set_options(timeout=30_000)
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=program)) as chromium:
        urls = (server.url for server in servers)

        def visit(path="/"):
            url = next(urls)
            page = chromium.new_context(base_url=url, reduced_motion="reduce").new_page()
            page.goto(path.replace(servers[0].url, url))
            return Person(page)

        def play_on():
            move = len(people[0].rows())
            people[move % 2].guess(WORDS[move])
            showing(people, move=move + 1, status="active")
            assert all(person.page.evaluate("window.neverReloaded") for person in people)

        people = guests_at_a_table(visit, clock="10m")
        for person in people:
            person.page.evaluate("window.neverReloaded = true")
        play_on()
        yield play_on
