"""Working in batches: cutting up a long list, and letting threads that would queue for a lock share a transaction."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

CROWD = 8
CROWD_WAIT_SECONDS = 0.005


def in_batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Batcher(Generic[Item, Answer]):
    """Calls that arrive while a batch runs make up the next, which one of their threads runs.

    `work` returns an answer for each item, or the exception to raise for it. Don't call it inside a transaction.
    """

    def __init__(self, work: Callable[[Sequence[Item]], Sequence[Answer | Exception]]) -> None:
        self._work = work
        self._waiting: list[tuple[Item, Future[Answer]]] = []
        self._running = False
        self._last_size = 0
        self._changed = threading.Condition()

    def __call__(self, item: Item) -> Answer:
        own: Future[Answer] = Future()
        with self._changed:
            self._waiting.append((item, own))
            self._changed.wait_for(lambda: own.done() or not self._running)
            if own.done():
                return own.result()
            self._running = True
            if self._last_size + len(self._waiting) >= CROWD:
                # Let the last batch's threads come round again, or they and these would take turns for ever.
                self._changed.wait(CROWD_WAIT_SECONDS)
            batch, self._waiting, self._last_size = self._waiting, [], len(self._waiting)
        try:
            answers = self._work([each for each, _ in batch])
        except Exception as error:
            answers = [error] * len(batch)
        with self._changed:
            for (_, future), answer in zip(batch, answers, strict=True):
                if isinstance(answer, Exception):
                    future.set_exception(answer)
                else:
                    future.set_result(answer)
            self._running = False
            self._changed.notify_all()
        return own.result()
