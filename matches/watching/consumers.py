from functools import partial
from typing import Any

from django.urls import path

from accounts.consumers import PlayerConsumer
from matches.play import rooms
from matches.play import services as play
from wordgame.core import threads
from wordgame.core.refusals import Code, Refusal

NOBODY = 0  # no user has this id, so no seat does


class WatchConsumer(PlayerConsumer):
    """A match's socket with no sign-in. It shares the seats' room, and so gets the very frames that they do."""

    room: rooms.Room

    async def open(self) -> None:
        self.room = rooms.enter(self.scope["url_route"]["kwargs"]["match_id"])
        # A crowd gathering at one match costs no query after the first.
        table = self.room.table or await threads.run(partial(play.look, match_id=self.room.match_id, player=None))
        await self.accept()
        await self.room.admit(self, NOBODY, table)

    async def leave(self) -> None:
        if hasattr(self, "room"):
            await self.room.release(self)

    async def handle(self, frame: dict[str, Any]) -> None:
        if frame.get("type") != "sync" or self.room.table is None:
            raise Refusal(Code.INVALID, "A spectator's only frame is `sync`.")
        await self.room.send_snapshots(self.room.table, {self: NOBODY})


urlpatterns = [path("ws/v1/watch/<slug:match_id>", WatchConsumer.as_asgi())]
