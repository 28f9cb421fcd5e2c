"""The matches that have a socket on this server: each one's latest table, and telling its viewers what changes.

Everything here runs on the event loop.
"""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol

from accounts.consumers import encode
from matches.play import payloads, presence, selectors
from matches.play.commits import LOGGED, TABLES, TOUCHED
from matches.play.tables import Table
from matches.rules import moves
from matches.rules.match import Command, Kind, Match
from wordgame.core import broadcast, clock, threads
from wordgame.core.batching import in_batches
from wordgame.core.refusals import Refusal

RELOAD_BATCH = 100
ASIDE = "match.aside"  # (match id, user ids, frame): for those viewers only, and stored nowhere
_PRESENCE = "presence.changed"
_ROLL = "presence.roll"
_CATCH_UP = "match.catch_up"


class Viewer(Protocol):
    async def send_text(self, text: str) -> None: ...


class Room:
    def __init__(self, match_id: str) -> None:
        self.match_id = match_id
        self.table: Table | None = None
        self.sockets = 0  # counts from before the match is read, so that no change can slip between
        self.viewers: dict[Viewer, int] = {}  # the user id behind each socket that has had its first snapshot

    async def show(self, table: Table, *, afresh: bool = False) -> Table:
        """Brings the viewers up to this table, one version at a time. Returns the newest table known."""
        shown = self.table or table
        if table.state.version < shown.state.version:
            return shown
        self.table = table
        if not self.viewers:
            return table
        state, now = shown.state, clock.now()
        for command in table.state.log[state.version :]:
            last = state.version + 1 == table.state.version
            try:
                step = table if last and table.state.is_open else table._replace(state=moves.apply(state, command))
            except Refusal:
                break  # a disputed record
            if command.kind is Kind.GUESS:
                await self._send(encode(payloads.guess_frame(state, step, now)))
            if not _is_ordinary_guess(command, state, step.state):
                if last:
                    afresh = True
                else:
                    await self.send_snapshots(step, self.viewers)
            state = step.state
        if afresh or state.status is not table.state.status:
            await self.send_snapshots(table, self.viewers)
        return table

    async def send_snapshots(self, table: Table, viewers: dict[Viewer, int]) -> None:
        shared = encode(payloads.shared_payload(table, clock.now()))[1:]
        for viewer, user_id in list(viewers.items()):
            own = encode(payloads.viewer_payload(table, user_id))[:-1]
            await viewer.send_text(f'{{"type":"snapshot","match":{own},{shared}}}')

    async def admit(self, viewer: Viewer, user_id: int, table: Table) -> None:
        table = await self.show(table)
        if user_id not in self.viewers.values():
            await self._set_presence(user_id, present=True)
        self.viewers[viewer] = user_id
        await self.send_snapshots(table, {viewer: user_id})

    async def release(self, viewer: Viewer) -> None:
        self.sockets -= 1
        if not self.sockets:
            del _rooms[self.match_id]
        user_id = self.viewers.pop(viewer, None)
        if user_id is not None and user_id not in self.viewers.values():
            await self._set_presence(user_id, present=False)

    async def show_presence(self, user_id: int) -> None:
        if self.viewers and self.table and (frame := payloads.presence_frame(self.table, user_id, clock.now())):
            await self._send(encode(frame))

    async def _set_presence(self, user_id: int, *, present: bool) -> None:
        # Spectators are tracked too: one may take a seat with the socket already open.
        broadcast.elsewhere(_PRESENCE, [broadcast.SERVER_ID, self.match_id, user_id, present])
        if presence.update(broadcast.SERVER_ID, (self.match_id, user_id), present=present):
            await self.show_presence(user_id)

    async def _send(self, text: str) -> None:
        for viewer in list(self.viewers):
            await viewer.send_text(text)


_rooms: dict[str, Room] = {}
_polling = asyncio.Lock()


def enter(match_id: str) -> Room:
    """Subscribes to a match. Pair it with `Room.release`."""
    room = _rooms.get(match_id) or _rooms.setdefault(match_id, Room(match_id))
    room.sockets += 1
    return room


def _is_ordinary_guess(command: Command, before: Match, after: Match) -> bool:
    same_board = after.is_open and len(after.puzzles) == len(before.puzzles)
    return command.kind is Kind.GUESS and same_board and after.draw_offer == before.draw_offer


@broadcast.on(TABLES)
async def _show(tables: Iterable[Table], *, afresh: bool = False) -> None:
    for table in tables:
        if room := _rooms.get(table.id):
            await room.show(table, afresh=afresh)


@broadcast.on(LOGGED)
async def _follow(entries: list[tuple[str, int, list[Any]]]) -> None:
    behind = []
    for match_id, version, (kind, *rest) in entries:
        room = _rooms.get(match_id)
        if room is None or (room.table and version <= room.table.state.version):
            continue
        # Names and rating changes are not in the log, so a join and an ending are read from the database.
        if room.table and version == room.table.state.version + 1 and kind == Kind.GUESS:
            state = moves.apply(room.table.state, Command(Kind.GUESS, *rest))
            if state.is_open:
                await room.show(room.table._replace(state=state))
                continue
        behind.append(match_id)
    if behind:
        threads.spawn(_reload(behind))


@broadcast.on(TOUCHED)
async def _refresh(match_id: str) -> None:
    if match_id in _rooms:
        threads.spawn(_reload([match_id], afresh=True))


@broadcast.on(ASIDE)
async def _say_aside(message: tuple[str, list[int], dict[str, Any]]) -> None:
    match_id, user_ids, frame = message
    if room := _rooms.get(match_id):
        for viewer in [viewer for viewer, user_id in room.viewers.items() if user_id in user_ids]:
            await viewer.send_text(encode(frame))


@broadcast.on(broadcast.RESYNC)
async def _resync(reconnected: bool) -> None:
    if reconnected:
        presence.start_listening()
    broadcast.elsewhere(_ROLL, [broadcast.SERVER_ID, list(presence.held_by(broadcast.SERVER_ID))])
    threads.spawn(_reload(list(_rooms), afresh=reconnected, check_first=not reconnected))


def catch_up() -> None:
    """Timed work: finds any change whose process died between committing it and telling of it."""
    broadcast.here(_CATCH_UP, None)


@broadcast.on(_CATCH_UP)
async def _catch_up(_: None) -> None:
    threads.spawn(_reload(list(_rooms), check_first=True))


@broadcast.on(broadcast.CUT_OFF)
async def _poll(_: None) -> None:
    """Clocks run on without Redis, so the other servers' moves are read from the database meanwhile."""
    presence.start_listening()
    if not _polling.locked():
        threads.spawn(_poll_once())


async def _poll_once() -> None:
    async with _polling:
        await _reload(list(_rooms), check_first=True)


async def _reload(match_ids: list[str], *, afresh: bool = False, check_first: bool = False) -> None:
    for batch in in_batches(match_ids, RELOAD_BATCH):
        if check_first:
            versions = await threads.run(partial(selectors.versions, batch))
            batch = [each for each, version in versions.items() if version != _shown_version(each)]
        if batch:
            await _show(await threads.run(partial(selectors.tables_by_id, batch)), afresh=afresh)


def _shown_version(match_id: str) -> int | None:
    room = _rooms.get(match_id)
    return room.table.state.version if room and room.table else None


@broadcast.on(_PRESENCE)
async def _remote_presence(message: tuple[str, str, int, bool]) -> None:
    server, match_id, user_id, present = message
    if presence.update(server, (match_id, user_id), present=present):
        await _show_presence([(match_id, user_id)])


@broadcast.on(_ROLL)
async def _remote_roll(message: tuple[str, list[tuple[str, int]]]) -> None:
    server, places = message
    await _show_presence(presence.replace(server, [(match_id, user_id) for match_id, user_id in places]))


@broadcast.on(broadcast.SERVER_LOST)
async def _forget_server(server: str) -> None:
    await _show_presence(presence.replace(server, []))


async def _show_presence(places: Iterable[presence.Place]) -> None:
    for match_id, user_id in places:
        if room := _rooms.get(match_id):
            await room.show_presence(user_id)
