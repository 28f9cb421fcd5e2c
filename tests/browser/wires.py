"""Stands between a browser and the server, to read what arrives and to cut the connection."""

import re

from tests.support.servers import ROOT


def words_in(text):
    """Leaves out the keys of JSON objects."""
    return set(re.findall(r'\b[a-z]+\b(?!":)', text.lower()))


# The prose of pages and notices holds words such as "board" and "begun", which are possible answers too.
PROSE_FILES = [*(ROOT / "templates").rglob("*.html"), ROOT / "matches/notices/wording.py"]
PROSE = words_in(" ".join(path.read_text() for path in PROSE_FILES))


class Wire:
    """Takes effect from the person's next page."""

    def __init__(self, person):
        self.received = []
        self._page = person.page
        self._down = False
        self._sockets = []
        self._page.on("requestfinished", self._page_loaded)
        self._page.route("**/api/v1/**", self._request)
        self._page.route_web_socket(re.compile("/ws/"), self._socket)

    def cut(self):
        self._down = True
        for ends in self._sockets:
            for end in ends:
                end.close()
        self._sockets.clear()

    def mend(self):
        self._down = False

    def words(self):
        """Every word that a page, response or frame has held, but for the pages' prose."""
        return words_in(" ".join(self.received)) - PROSE

    def _page_loaded(self, request):
        if request.is_navigation_request() and (response := request.response()).ok:
            self.received.append(response.text())

    def _request(self, route):
        if self._down:
            route.abort("internetdisconnected")
            return
        response = route.fetch()
        self.received.append(response.text())
        route.fulfill(response=response)

    def _socket(self, browser_end):
        if self._down:
            browser_end.close()
            return
        server_end = browser_end.connect_to_server()
        self._sockets.append((browser_end, server_end))

        def pass_on(frame):
            self.received.append(frame)
            browser_end.send(frame)

        server_end.on_message(pass_on)
