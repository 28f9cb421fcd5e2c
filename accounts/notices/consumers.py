"""`/ws/v1/me`, on which a player hears what concerns them."""

from collections.abc import Mapping
from typing import Any

from django.urls import path

from accounts import online
from accounts.consumers import PlayerConsumer, encode
from accounts.frames import ResyncFrame
from wordgame.core import broadcast, threads


class MeConsumer(PlayerConsumer):
    user_id: int | None = None

    async def open(self) -> None:
        self.user_id = (await threads.run(self.authenticate)).pk
        await self.accept()
        online.sockets.setdefault(self.user_id, set()).add(self)

    async def leave(self) -> None:
        if self.user_id in online.sockets:
            online.sockets[self.user_id].discard(self)
            if not online.sockets[self.user_id]:
                del online.sockets[self.user_id]


@broadcast.on(online.TELL)
async def _tell(frames: list[tuple[int, Mapping[str, Any]]]) -> None:
    for user_id, frame in frames:
        for socket in list(online.sockets.get(user_id, ())):
            await socket.send_text(encode(frame))


@broadcast.on(broadcast.RESYNC)
async def _resync(reconnected: bool) -> None:
    if reconnected:
        await _tell([(user_id, ResyncFrame(type="resync")) for user_id in online.sockets])


urlpatterns = [path("ws/v1/me", MeConsumer.as_asgi())]
