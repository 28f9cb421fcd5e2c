"""`python -m tests.benchmarks.pages` times every page, route, admin page, job and command, small beside large.

Filling the large database takes minutes. `--small` and `--large` name ones that `wordgame fill` made earlier: the
benchmark plays on each, changes two players' passwords and adds a superuser.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from statistics import median

import tests.benchmarks.database  # noqa: F401
from tests.benchmarks.pages import browser, routes, tours
from tests.benchmarks.pages.sites import Site, command
from tests.support.servers import environment
from tests.support.services import postgres

PARTS = ("routes", "admin", "browser", "start", "jobs", "commands")
PLAYER_MS, ADMIN_MS, START_MS = 30, 300, 3000


def report(name, small, large, *, limit=None, growth=None):
    """The best times show whether a miss is the machine's noise."""
    usual, ratio = median(large), median(large) / median(small)
    missed = (limit and usual >= limit) or (growth and ratio >= growth)
    figures = f"{median(small):9.1f} {usual:9.1f} {ratio:6.1f}x  best {min(small):8.1f} {min(large):8.1f}"
    print(f"{'MISS' if missed else '':4} {figures}  {name}", flush=True)


def report_requests(sites, **targets):
    """Of those who made a request, the one for whom the large database was slowest."""
    small, large = (site.times for site in sites)
    rows = []
    for key, by_role in large.items():
        if roles := [role for role in by_role if small[key][role]]:
            role = max(roles, key=lambda role: median(by_role[role]))
            method, route, note = key
            rows.append((f"{method} /{route} {note} ({role})", small[key][role], by_role[role]))
    for row in sorted(rows, key=lambda row: -median(row[2])):
        report(*row, **targets)
    timed = {key[:2] for key in large}
    small.clear()
    large.clear()
    return timed


def time_routes(sites, rounds):
    failures = set()
    for tour in [*tours.TOURS * rounds, *tours.RARE_TOURS]:
        for role in ("veteran", "straggler"):
            for site in sites:
                try:
                    tour(getattr(site, role), site)
                except Exception as error:  # one route that has changed should not cost the others' figures
                    failures.add(f"{tour.__name__} failed: {error!r}")
    timed = report_requests(sites, limit=PLAYER_MS, growth=2)
    print(*sorted(failures), sep="\n")
    for method, route in routes.every_route():
        if (method, route) not in timed and not route.startswith("admin/"):
            print(f"not timed: {method} /{route}")


def time_admin(sites, rounds):
    pages = [list(routes.admin_pages(site)) for site in sites]
    for _ in range(1 + rounds // 4):
        for site, found in zip(sites, pages, strict=True):
            for path, note in found:
                site.staff.get(path, note)
    timed = report_requests(sites, limit=ADMIN_MS)
    for method, route in routes.every_route():
        # Django gives every model these, whether or not anyone may use them.
        stock = route.endswith(("/add/", "/delete/", "/history/", "object_id>/"))
        if (method, route) not in timed and route.startswith("admin/") and not stock:
            print(f"not timed: {method} /{route}")


def time_start(sites, rounds):
    def start(site):
        began = time.perf_counter()
        site.start()
        took = time.perf_counter() - began
        site.stop()
        return 1000 * took

    starts = [[start(site) for site in sites] for _ in range(1 + rounds // 4)]
    report("serve, until healthy", *zip(*starts, strict=True), limit=START_MS)


def time_jobs(sites, rounds):
    program = [sys.executable, "-m", "tests.benchmarks.pages.jobs"]
    small, large = zip(
        *(
            [json.loads(subprocess.check_output(program, env=site.env)) for site in sites]
            for _ in range(1 + rounds // 4)
        ),
        strict=True,
    )
    for job in small[0]:
        growth = 2 if job == "a second with nothing due" else None
        report(job, [each[job] for each in small], [each[job] for each in large], growth=growth)
    counts = [site.value("SELECT COUNT(*) FROM play_match WHERE status IN ('waiting', 'active')") for site in sites]
    print("with {:,} and {:,} open matches".format(*counts))


def time_commands(sites, _):
    def run(site):
        with tempfile.TemporaryDirectory() as folder:
            backup, elsewhere = f"{folder}/backup", environment(f"{folder}/restored")
            steps = [(site.env, "migrate"), (site.env, "audit"), (site.env, "backup", backup)]
            return {step[1]: [1000 * command(*step)] for step in [*steps, (elsewhere, "restore", backup)]}

    small, large = map(run, sites)
    for name in small:
        report(f"wordgame {name}", small[name], large[name])


def filled(stack, kind, *options, existing=None):
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    if kind == "sqlite":
        site = Site(existing or folder)
    else:
        site = Site(folder, DATABASE_URL=existing or stack.enter_context(postgres(fsync=True)).url)
    if not existing:
        print(f"wordgame fill {' '.join(options)}: {command(site.env, 'fill', *options):.0f} s", flush=True)
    return stack.enter_context(site)


def measure(kind, *, small, large, parts, rounds, cpu):
    print(f"\n{kind}: median milliseconds on the small database and the large")
    with ExitStack() as stack:
        sites = [filled(stack, kind, existing=small), filled(stack, kind, "--large", existing=large)]
        for site in sites:
            site.cast()
            if cpu:
                site.count_processor_time()
        if "routes" in parts:
            time_routes(sites, rounds)
        if "admin" in parts:
            time_admin(sites, rounds)
        if "browser" in parts:
            print(browser.first_visit(sites[1].url))
        for site in sites:
            site.stop()
        for part, run in (("start", time_start), ("jobs", time_jobs), ("commands", time_commands)):
            if part in parts:
                run(sites, rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=("sqlite", "postgresql"))
    parser.add_argument("--small", metavar="FOLDER_OR_URL")
    parser.add_argument("--large", metavar="FOLDER_OR_URL")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--cpu", action="store_true", help="time requests by processor time, on a busy Linux machine")
    parser.add_argument("--rounds", type=int, default=11)
    options = vars(parser.parse_args())
    measure(options.pop("database"), **options)


main()
