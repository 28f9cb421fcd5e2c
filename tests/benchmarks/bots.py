"""`python -m tests.benchmarks.bots` times people's guesses with and without fifty live games against level 5.

The two alternate on one server, so that a noisy machine is unkind to both. A guess is timed from its frame to the
frame that confirms it. The bots' opponents run in another process, reply within a second, and start a new game as
soon as one ends.
"""

import asyncio
import json
import multiprocessing
import os
import random
import statistics
import time
from types import SimpleNamespace

from websockets.asyncio.client import connect

from matches.words import lists
from tests.benchmarks.reviews import guest, post
from tests.support.servers import running_server

BOT_GAMES = 50
DUELS = 20
ROUNDS = 5
SECONDS = 10
SETTLE_SECONDS = 4
WORDS = lists.answers(5, "expert")


async def sit(client, match_id, *, think_seconds, times):
    """Plays random words until the match ends."""
    url = f"ws://{client.base_url.netloc.decode()}/ws/v1/matches/{match_id}"
    headers = {"X-Session-Token": client.headers["X-Session-Token"]}
    async with connect(url, additional_headers=headers, proxy=None) as socket:
        you = sent = move = None
        async for text in socket:
            frame = json.loads(text)
            state = frame.get("match", frame)
            if frame["type"] == "presence":
                continue
            if frame["type"] == "guess" and frame["row"]["seat"] == you:
                times.append(1000 * (time.perf_counter() - sent))
            if frame["type"] != "error":  # a word already on the board: try another
                you = state.get("you", you)
                if state["turn"] is None:
                    return
                if state["turn"] != you or state["move"] == move:
                    continue
                move = state["move"]
            await asyncio.sleep(random.uniform(0, 2 * think_seconds))
            sent = time.perf_counter()
            await socket.send(json.dumps({"type": "guess", "word": random.choice(WORDS), "move": move}))


async def duel(pair, times):
    while True:
        match = await asyncio.to_thread(post, pair[0], "/matches", mode="go", puzzles=10, clock="45m")
        await asyncio.to_thread(post, pair[1], f"/matches/{match['id']}/join")
        await asyncio.gather(*(sit(client, match["id"], think_seconds=0.2, times=times) for client in pair))


async def bot_game(client, times):
    await asyncio.sleep(random.uniform(0, SETTLE_SECONDS / 2))
    while True:
        match = await asyncio.to_thread(post, client, "/matches", mode="go", clock="3m", difficulty="expert", bot=5)
        await sit(client, match["id"], think_seconds=0.5, times=times)


async def for_a_while(games, seconds):
    tasks = [asyncio.create_task(game) for game in games]
    failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in failed:
        task.result()


def play_bots(url):
    clients = [guest(SimpleNamespace(url=url)) for _ in range(BOT_GAMES)]
    asyncio.run(for_a_while([bot_game(client, []) for client in clients], SETTLE_SECONDS + SECONDS))


async def measure(pairs):
    times = []
    playing = asyncio.create_task(for_a_while([duel(pair, times) for pair in pairs], SETTLE_SECONDS + SECONDS))
    await asyncio.sleep(SETTLE_SECONDS)
    times.clear()
    await playing
    return times


def bot_guesses(server):
    seats = "play_event e JOIN play_seat s ON s.match_id = e.match_id AND s.number = e.seat"
    return server.sql(f"SELECT COUNT(*) FROM {seats} WHERE e.kind = 'guess' AND s.bot IS NOT NULL")[0][0]


def describe(times):
    cuts = statistics.quantiles(times, n=100)
    return f"{len(times)} guesses, p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"


def main():
    totals = {"without bots": [], "with bots": []}
    with running_server() as server:
        pairs = [(guest(server), guest(server)) for _ in range(DUELS)]
        for _ in range(ROUNDS):
            for name, total in totals.items():
                others = multiprocessing.get_context("spawn").Process(target=play_bots, args=(server.url,))
                before = bot_guesses(server)
                if name == "with bots":
                    others.start()
                total += (times := asyncio.run(measure(pairs)))
                if name == "with bots":
                    others.join()
                    assert others.exitcode == 0
                    time.sleep(9)  # the longest pause: no bot moves in the next round
                moved = bot_guesses(server) - before
                print(f"{name}: {describe(times)}; {moved} by bots; load {os.getloadavg()[0]:.1f}", flush=True)
    for name, total in totals.items():
        print(f"In all, {name}: {describe(total)}")


if __name__ == "__main__":
    main()
