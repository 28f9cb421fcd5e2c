"""`python -m tests.benchmarks.clubs [GAMES...]` imports through the page, then times the ladder. Reads DATABASE_URL."""

import os
import shutil
import sqlite3
import sys
import threading
import time
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path

import django
import httpx
from playwright.sync_api import sync_playwright

from tests.support.servers import running_server

RUNS = 7
READS = ("standings", "comparison", "chart", "cross-table", "games", "games/5000")


def cpu_seconds(pid):
    """Of a process and its children, on Linux."""
    tasks = list(Path(f"/proc/{pid}/task").iterdir())
    own = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
    return own + sum(cpu_seconds(child) for task in tasks for child in (task / "children").read_text().split())


@contextmanager
def timed(server, label, runs=1):
    began, cpu = time.perf_counter(), cpu_seconds(server.child.pid)
    yield
    wall, cpu = time.perf_counter() - began, cpu_seconds(server.child.pid) - cpu
    print(f"{label}: {wall / runs:.3f} s, of which the server computed for {cpu / runs:.3f} s", flush=True)


@contextmanager
def watching_the_write_lock(server):
    """Tries for SQLite's write lock every 2 ms, and prints the longest time for which it could not be had."""
    done, waits = threading.Event(), [0]

    def watch():
        with closing(
            sqlite3.connect(server.data_dir / "wordgame.sqlite3", timeout=0, isolation_level=None)
        ) as database:
            free = time.perf_counter()
            while not done.wait(0.002):
                try:
                    database.executescript("BEGIN IMMEDIATE; COMMIT")
                    free = time.perf_counter()
                except sqlite3.OperationalError:
                    waits.append(time.perf_counter() - free)

    watcher = threading.Thread(target=watch)
    if "DATABASE_URL" not in server.env:
        watcher.start()
    try:
        yield
    finally:
        done.set()
    if watcher.ident:
        print(f"longest write lock: {max(waits) * 1000:.0f} ms")


def measure(server, page, data):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "sessionid")
    with httpx.Client(base_url=f"{server.url}/api/v1", headers={"X-Session-Token": token}, trust_env=False) as api:
        club = api.post("/clubs", json={"name": "Federation"}).json()["id"]
        url = "/ladders/" + api.post(f"/clubs/{club}/ladders", json={"name": "All", "system": "uscf"}).json()["id"]
        page.goto(f"/clubs{url}/import")
        with watching_the_write_lock(server):
            with timed(server, "preview and import"):
                page.locator("#file").set_input_files({"name": "all.csv", "mimeType": "text/csv", "buffer": data})
                page.get_by_role("button", name="Import").click()
                page.get_by_role("link", name="See the standings").wait_for()
            with timed(server, "deleting the first game"):
                revision = api.delete(f"{url}/games/1").json()["id"]
                while api.get(f"{url}/revisions/{revision}").json()["status"] == "waiting":
                    time.sleep(0.2)
        leader = api.get(f"{url}/standings").json()["results"][0]["player"]["id"]
        result = {"seats": [{"name": "Name 1", "score": 1}, {"name": "Name 2", "score": 0}]}
        calls = [*(("GET", path, None) for path in (*READS, f"games?player={leader}")), ("POST", "results", result)]
        for method, path, body in calls:
            with timed(server, f"{method} {path}", RUNS):
                for _ in range(RUNS):
                    api.request(method, f"{url}/{path}", json=body).raise_for_status()


def main(sizes):
    settings = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    people, clubs = import_module("tests.browser.people"), import_module("tests.support.clubs")
    with running_server(**settings) as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = people.Person(chromium.new_page(base_url=server.url)).sign_up().page
        page.set_default_timeout(300_000)
        for games in sizes:
            print(f"{games:,} games")
            measure(server, page, clubs.random_file(games))


if __name__ == "__main__":
    main([int(games) for games in sys.argv[1:]] or [100_000, 10_000])
