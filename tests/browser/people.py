"""Someone at a browser."""

import re
import secrets
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.players import PASSWORD

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1440, "height": 900}
# Chromium logs every refusal by the API, and every request made while offline, as an error.
ORDINARY = re.compile(r"status of 4\d\d.*/api/v1/|ERR_INTERNET_DISCONNECTED")


class Person:
    def __init__(self, page):
        self.page = page
        self.name = None
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._logged)

    def _logged(self, message):
        text = f"{message.text} {message.location.get('url', '')}"
        if message.type == "error" and not ORDINARY.search(text):
            self.errors.append(text)

    def leave(self):
        self.page.unroute_all(behavior="ignoreErrors")  # the bell may have a request on its way
        # Chromium can hang for good when a context is closed in the middle of a page's own navigation.
        with suppress(Error):
            self.page.goto("about:blank")
        self.page.context.close()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sign_up(self, name="player"):
        """Fills in the sign-up form, going there first if need be. Tests share a server, so names get a suffix."""
        if "/accounts/signup/" not in self.page.url:
            self.page.goto("/accounts/signup/")
        self.name = f"{name}-{secrets.token_hex(2)}"
        self.page.get_by_label("Username").fill(self.name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.button("Sign up").click()
        expect(self.page.locator("body")).to_have_attribute("data-player", "member")
        return self

    def sign_in(self, name):
        self.name = name
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("body")).to_have_attribute("data-player", "member")
        return self

    def guess(self, word):
        self.page.keyboard.type(word)
        self.page.keyboard.press("Enter")

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def rows(self):
        """The words on the board, carried ones too."""
        rows = self.page.locator(".board-row:is(.played, .carried)").all()
        return ["".join(row.locator(".tile").all_text_contents()) for row in rows]

    def fits_the_screen(self):
        return self.page.evaluate(
            """() => {
                const { scrollWidth, scrollHeight } = document.body;
                return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
            }"""
        )
