from contextlib import suppress
from functools import partial
from typing import Any

from django.urls import path

from accounts.consumers import PlayerConsumer
from accounts.models import User
from matches.inputs import read_guess
from matches.play import rooms, services, writer
from matches.play.decisions import Intent, decide
from matches.play.tables import Table
from matches.rules.match import Kind
from wordgame.core import clock, threads
from wordgame.core.refusals import Code, Refusal


class MatchConsumer(PlayerConsumer):
    room: rooms.Room
    player: User

    async def open(self) -> None:
        self.room = rooms.enter(self.scope["url_route"]["kwargs"]["match_id"])
        table = await threads.run(self._sign_in_and_look)
        await self.accept()
        await self.room.admit(self, self.player.pk, table)

    async def leave(self) -> None:
        if hasattr(self, "room"):
            await self.room.release(self)

    async def handle(self, frame: dict[str, Any]) -> None:
        match frame.get("type"):
            case "guess":
                await self._guess(Intent(Kind.GUESS, *read_guess(frame)), clock.now())
            case "sync":
                await self._snapshot(await threads.run(self._look))
            case _:
                raise Refusal(Code.INVALID, "A frame's `type` is `guess` or `sync`.")

    async def _guess(self, intent: Intent, arrived: int) -> None:
        if table := self.room.table:
            with suppress(Refusal):
                change = decide(table, table.seat_of(self.player.pk), intent, arrived)
                if change and await writer.write(change):
                    return
        # The cached table may be behind, so a refusal, a repeat or a lost race is decided again from the database.
        act = partial(services.act, match_id=self.room.match_id, player=self.player, intent=intent, now=arrived)
        table, changed = await threads.run(act)
        if not changed:
            await self._snapshot(table)

    async def _snapshot(self, table: Table) -> None:
        await self.room.send_snapshots(await self.room.show(table), {self: self.player.pk})

    def _sign_in_and_look(self) -> Table:
        self.player = self.authenticate()
        return self._look()

    def _look(self) -> Table:
        return services.look(match_id=self.room.match_id, player=self.player)


urlpatterns = [path("ws/v1/matches/<slug:match_id>", MatchConsumer.as_asgi())]
