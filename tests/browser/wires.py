"""Stands between a browser and the server, to read what arrives and to cut the connection."""

import re


class Wire:
    """Takes effect from the person's next page."""

    def __init__(self, person):
        self.received = []
        self._page = person.page
        self._down = False
        self._sockets = []
        self._page.route(lambda url: "/static/" not in url, self._request)
        self._page.route_web_socket(re.compile("/ws/"), self._socket)

    def cut(self):
        self._down = True
        for ends in self._sockets:
            for end in ends:
                end.close()
        self._sockets.clear()

    def mend(self):
        self._down = False

    def heard(self, word):
        """Whether a page, response or frame has held the word as a value."""
        return any(re.search(rf"""["']{word}["']""", text, re.IGNORECASE) for text in self.received)

    def _request(self, route):
        if self._down:
            route.abort("internetdisconnected")
            return
        response = route.fetch(max_redirects=0)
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
