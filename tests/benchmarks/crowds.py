"""`python -m tests.benchmarks.crowds [COUNT...]` times bursts of tickets and of clocks that run out together.

It starts a server on the database that DATABASE_URL or WORDGAME_DATA_DIR names, such as one filled by `wordgame fill`,
and adds players and matches to it. Without either it uses a new SQLite file.
"""

import asyncio
import json
import os
import statistics
import sys
import threading
import time

from django.db import transaction
from django.db.models import F

import tests.benchmarks.database  # noqa: F401  # isort: split
from accounts.models import User
from matches.pairing.models import Ticket
from matches.play.commits import commit
from matches.play.creation import Plan, create
from matches.play.decisions import Intent, decide
from matches.play.models import Event, Match, Seat
from matches.play.tables import as_player
from matches.rules.match import Kind
from matches.rules.pools import POOLS
from tests.support.clients import duel
from tests.support.players import token_of
from tests.support.servers import Server
from tests.support.services import HOST, wait_until
from wordgame.core import clock
from wordgame.core.ids import new_id

CONNECTIONS = 32
POOL = "og-3m"


def make_players(count):
    users = User.objects.bulk_create(User(username=f"crowd-{new_id()}") for _ in range(count))
    with transaction.atomic():
        return [token_of(user) for user in users], users


async def take_tickets(server, tokens):
    """Bare HTTP, so that the client leaves the cores to the server."""
    body = json.dumps({"pool": POOL})

    async def connection(share):
        reader, writer = await asyncio.open_connection(HOST, server.port)
        for token in share:
            headers = f"Host: {HOST}\r\nX-Session-Token: {token}\r\nContent-Type: application/json"
            writer.write(
                f"POST /api/v1/queue HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 201"), head
            await reader.readexactly(int(head.split("Content-Length: ")[1].split()[0]))
        writer.close()

    await asyncio.gather(*(connection(tokens[start::CONNECTIONS]) for start in range(CONNECTIONS)))


def time_tickets(server, count):
    tokens, users = make_players(count)
    began = time.perf_counter()
    asyncio.run(take_tickets(server, tokens))
    theirs = Ticket.objects.filter(user__gte=users[0].pk)
    wait_until(lambda: not theirs.filter(status="waiting").exists(), "the last pairing")
    print(f"{count} tickets over HTTP: all paired in {time.perf_counter() - began:.2f} s")
    abort(Match.objects.filter(tickets__in=theirs))
    return users


def abort(matches):
    """So that they don't lapse in the middle of the next measurement."""
    pks = list(matches.values_list("pk", flat=True).distinct())
    Match.objects.filter(pk__in=pks).update(began=F("began") - 60_000, deadline=F("deadline") - 60_000)
    wait_until(lambda: not Match.objects.filter(pk__in=pks, settled_at=None).exists(), "the aborts", 120)


def time_clocks(server, users, count):
    pool, players = POOLS["og-45m"], [as_player(user, rating=1200) for user in users]
    plans = [Plan(pool.options, pool.clock, (players[index - 1], players[index]), pool.id) for index in range(count)]
    first = None
    for start in range(0, count, 200):
        tables = create(plans[start : start + 200])
        commit([decide(table, 0, Intent(Kind.GUESS, "cecum", 0), clock.now()) for table in tables])
        first = first or tables[0].pk
    matches = Match.objects.filter(pk__range=(first, tables[-1].pk))
    Seat.objects.filter(match__in=matches).update(opened=True)

    waits, done = [], threading.Event()
    live = threading.Thread(target=play_until, args=(server, done, waits))
    live.start()
    with transaction.atomic():
        Event.objects.filter(match__in=matches).update(at=F("at") - pool.clock.budget_ms - 60_000)
        matches.update(began=F("began") - pool.clock.budget_ms - 60_000, deadline=clock.now() - 1000)
    waits.clear()
    began = time.perf_counter()
    wait_until(lambda: not matches.filter(settled_at=None).exists(), "the last settlement", 300)
    seconds = time.perf_counter() - began
    done.set()
    live.join()
    assert matches.filter(reason="timeout").count() == count
    print(f"{count} ranked clocks: all settled in {seconds:.2f} s")
    print(f"  meanwhile {len(waits)} live guesses: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms")


def play_until(server, done, waits):
    while not done.is_set():
        with duel(server, mode="go", puzzles=10, clock="45m") as match:
            for move, answer in enumerate(server.answers(match.id)):
                sent = time.perf_counter()
                match.sockets[move % 2].guess(answer, move)
                for socket in match.sockets:
                    socket.next("guess")
                waits.append(1000 * (time.perf_counter() - sent))
                time.sleep(0.05)


def main():
    settings = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    with Server(os.environ["WORDGAME_DATA_DIR"], **settings) as server:
        for count in map(int, sys.argv[1:] or (500, 5000)):
            time_clocks(server, time_tickets(server, count), count)


if __name__ == "__main__":
    main()
