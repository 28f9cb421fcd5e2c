"""The solver's own process: answers one task at a time, and ends when the server's end of the socket closes."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from matches.solver import bots, review

TASKS: dict[str, Callable[..., object]] = {
    task.__name__: task for task in (bots.choose_word, review.review_match, review.review_solo, review.warm_up)
}


def serve(server: Connection) -> None:
    with suppress(EOFError, ConnectionError):
        while True:
            task, args, options = server.recv()
            answer: tuple[object, str | None]
            try:
                answer = TASKS[task](*args, **options), None
            except Exception:
                answer = None, traceback.format_exc()
            server.send(answer)


if __name__ == "__main__":
    serve(Connection(0))
