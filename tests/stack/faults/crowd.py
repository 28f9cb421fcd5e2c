"""Apps that play on through anything, as the API tells them to, and remember all that they were told is done."""

import asyncio
import json
import random
import threading
from collections import Counter
from contextlib import contextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus

from matches.words import lists
from tests.support.services import wait_until

# Accepted, and never an answer, so that every match runs until its rows are used up or a player resigns.
WORDS = sorted(set(lists.accepted(5)) - set(lists.answers(5, "expert")))[:12]
RETRY_SECONDS = 1


class Crowd:
    def __init__(self, servers):
        self.servers = servers
        self.guesses = set()  # (match id, move, word)
        self.solo_steps = set()  # (game id, version, kind)
        self.progress = Counter()  # by token: the changes that each player has heard of
        self.told_to_try_again = set()  # "socket", "handshake", "request"
        self.surprises = []
        self._chance = random.Random(9)

    def wait_for_everyone_to_play_on(self):
        """Two changes each, so every seat has both guessed and heard its opponent."""
        wanted = {token: heard + 2 for token, heard in self.progress.items()}
        wait_until(lambda: self.surprises or all(self.progress[each] >= wanted[each] for each in wanted), "the crowd")
        assert self.surprises == []

    @contextmanager
    def playing(self, seats, soloists):
        self.progress.update(dict.fromkeys([token for token, _ in seats] + soloists, 0))
        over = threading.Event()
        thread = threading.Thread(target=asyncio.run, args=[self._play(seats, soloists, over)])
        thread.start()
        try:
            yield self
        finally:
            over.set()
            thread.join()

    async def _play(self, seats, soloists, over):
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        try:
            async with (
                httpx.AsyncClient(trust_env=False, verify=False, timeout=30, limits=limits) as self._http,
                asyncio.TaskGroup() as group,
            ):
                players = [*(self._duel(*seat) for seat in seats), *map(self._solo, soloists)]
                tasks = [group.create_task(player) for player in players]
                await asyncio.get_running_loop().run_in_executor(None, over.wait)
                for task in tasks:
                    task.cancel()
        except* Exception as errors:
            self.surprises += errors.exceptions

    def _any_server(self):
        return self._chance.choice(self.servers).url

    async def _pause(self, seconds):
        await asyncio.sleep(seconds * self._chance.uniform(0.3, 1.7))

    async def _post(self, token, route, **body):
        while True:
            with suppress(httpx.TransportError):
                url = f"{self._any_server()}/api/v1{route}"
                response = await self._http.post(url, json=body, headers={"X-Session-Token": token})
                if response.status_code != 503:
                    assert response.is_success, (route, response.text)
                    return response.json()
                assert response.json()["code"] == "unavailable"
                self.told_to_try_again.add("request")
            await self._pause(RETRY_SECONDS)

    async def _duel(self, token, match_id):
        while True:
            url = f"{self._any_server().replace('http', 'ws')}/ws/v1/matches/{match_id}"
            try:
                async with connect(url, additional_headers={"X-Session-Token": token}, proxy=None) as socket:
                    await self._play_out(socket, token, match_id)
                match_id = (await self._post(token, f"/matches/{match_id}/rematch"))["id"]
                continue
            except InvalidStatus as refusal:
                if refusal.response.status_code != 503:
                    raise
                self.told_to_try_again.add("handshake")
            except (OSError, ConnectionClosed, InvalidMessage):
                pass
            await self._pause(RETRY_SECONDS)

    async def _play_out(self, socket, token, match_id):
        """Never asks for a snapshot: a frame that the server fails to send stops this match for good."""
        match, asked = None, None
        while True:
            frame = json.loads(await socket.recv())
            if frame["type"] == "snapshot":
                self.progress[token] += bool(match) and frame["match"]["move"] > match["move"]
                match = frame["match"]
                rows = enumerate(match["puzzles"][0]["rows"] if match["puzzles"] else [], 1)
                self.guesses.update((match_id, move, row["word"]) for move, row in rows)
            elif frame["type"] == "guess":
                self.progress[token] += 1
                match |= {"move": frame["move"], "turn": frame["turn"]}
                self.guesses.add((match_id, frame["move"], frame["row"]["word"]))
            elif frame["type"] == "error":
                assert frame["code"] == "unavailable", frame
                self.told_to_try_again.add("socket")
                asked = None
            if match["status"] not in ("waiting", "active"):
                return
            if match["status"] == "active" and match["turn"] == match["you"] and asked != match["move"]:
                asked = match["move"]
                await self._pause(1)
                if asked and self._chance.random() < 0.05:  # so that some match is always being settled
                    await self._post(token, f"/matches/{match_id}/resign")
                    return
                await socket.send(json.dumps({"type": "guess", "word": WORDS[asked], "move": asked}))

    async def _solo(self, token):
        """Buys every letter, and so wins without looking anything up."""
        while True:
            game = await self._post(token, "/solo", kind="practice", mode="og", length=3)
            while game["status"] == "active":
                await self._pause(1)
                letters = [each["letter"] for each in game["puzzles"][0]["revealed"]]
                if len(letters) < game["length"]:
                    kind, route, body = "reveal", "purchases", {"item": "reveal", "price": 25, "version": len(letters)}
                else:
                    kind, route, body = "guess", "guesses", {"word": "".join(letters), "move": 0}
                game = await self._post(token, f"/solo/{game['id']}/{route}", **body)
                self.solo_steps.add((game["id"], game["version"], kind))
                self.progress[token] += 1
