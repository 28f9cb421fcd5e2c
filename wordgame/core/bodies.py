"""Limits on a request's body. Daphne would spool any size to disk, and parse a form on the event loop, unasked."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from http import HTTPStatus
from typing import Any

from daphne.http_protocol import WebRequest

from wordgame.core import threads
from wordgame.core.errors import as_refusal
from wordgame.core.parsers import MAX_JSON_BYTES
from wordgame.core.rate_limits import Holding
from wordgame.core.refusals import Code, Refusal

MAX_BODY_BYTES = MAX_JSON_BYTES
MAX_UPLOAD_BYTES = 32 * 1024 * 1024
UPLOADS = Holding("uploads under way", 2)

# Given a path and the headers, says who is uploading a file; None if that route takes none. It may query, or refuse.
Uploader = Callable[[str, dict[str, str]], int | None]


class LimitedRequest(WebRequest):
    """Stops reading at the size of an ordinary body, and reads on only once it knows that this is a player's file."""

    received = 0
    refused = complete = vetting = False

    def __init__(self, *args: Any, uploader: Uploader) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False)
        self._uploader = uploader
        self._held: ExitStack | None = None

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        self._check(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *args: bytes) -> None:
        self.complete, self._request_line = True, args
        if not self.vetting:
            self._go_on()

    def _go_on(self) -> None:
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(*self._request_line)

    def _check(self, size: int) -> None:
        if size > MAX_UPLOAD_BYTES:
            self._refuse(Refusal(Code.TOO_LARGE, f"A request may be {MAX_UPLOAD_BYTES // 2**20} MiB at most."))
            self.channel.loseConnection()
        elif size > MAX_BODY_BYTES and self._held is None:
            self._held, self.vetting = ExitStack(), True
            self.notifyFinish().addBoth(lambda _, held=self._held: held.close())
            self.channel.transport.pauseProducing()
            path = self.channel._path.decode("latin1").partition("?")[0]  # a request is told its own only at the end
            threads.spawn(self._vet(path, self.channel.transport, self._held))

    async def _vet(self, path: str, transport: Any, held: ExitStack) -> None:
        raw = self.requestHeaders.getAllRawHeaders()
        headers = {name.decode("latin1").lower(): values[0].decode("latin1") for name, values in raw}
        try:
            player_id = await threads.run(partial(self._uploader, path, headers), threads.REQUESTS)
            if player_id is None:
                raise Refusal(Code.TOO_LARGE, f"This request may be {MAX_BODY_BYTES // 1024} KiB at most.")
            if self.channel:
                held.enter_context(UPLOADS.one_more(player_id))
        except Exception as error:
            if not (refusal := as_refusal(error)):
                transport.abortConnection()
                raise
            self._refuse(refusal)
        self.vetting = False
        if self.channel:  # None once the client has gone
            transport.resumeProducing()
            if self.complete:
                self._go_on()

    def _refuse(self, refusal: Refusal) -> None:
        """The rest of the body is thrown away as it comes: closing now would hide this answer from most clients."""
        if self.channel and not self.refused:
            self.refused, body = True, json.dumps(refusal.payload())
            head = f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\nContent-Type: application/json"
            self.channel.transport.write(
                f"{head}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}".encode()
            )
