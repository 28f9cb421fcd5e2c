"""`python -m tests.benchmarks.duels` plays the same duels against wordgame and boardgame.io; see docs/performance.md.

Every run gets a new PostgreSQL and Redis on loopback. Any error, timeout or lost guess makes the exit status 1.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.duels import report, usage
from tests.support import services
from tests.support.servers import Server

KIT = Path(__file__).resolve().parent
COMPARED = ["moves", "latency", "matches"]
NODE = {**os.environ, "NODE_ENV": "production"}


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--workload", nargs="+", choices=[*COMPARED, "ranked"], default=COMPARED, help="the peer has no `ranked`")
    add("--seconds", type=int, default=8, help="length of the timed window (%(default)s)")
    add("--rounds", type=int, default=1, help="runs per side; the table shows their median (%(default)s)")
    add("--processes", type=int, default=1, help="server processes; opponents use different ones (%(default)s)")
    add("--in-play", type=int, default=32, help="matches being played at once (%(default)s)")
    add("--rate", type=int, default=100, help="latency: guesses offered per second (%(default)s)")
    add("--idle", type=int, default=0, help="latency: extra sockets held open (%(default)s)")
    add("--sqlite", action="store_true", help="run wordgame embedded, with no PostgreSQL or Redis")
    add("--no-peer", action="store_true", help="measure only wordgame")
    args = parser.parse_args()
    if min(args.seconds, args.rounds, args.processes, args.in_play, args.rate) < 1 or args.idle < 0:
        parser.error("numbers must be positive")
    if args.sqlite and args.processes > 1:
        parser.error("the embedded mode is one process")
    return args


def peer(settings):
    port = services.free_port()
    argv = [services.program("node"), KIT / "peer/server.js", port]
    process = services.Process(argv, ready=lambda: services.listening(port), env={**NODE, **settings})
    process.port = port
    return process


def measure(side, workload, args):
    with ExitStack() as stack:
        settings, groups = {}, {}
        if side == "peer" or not args.sqlite:
            postgres, redis = stack.enter_context(services.postgres(fsync=True)), stack.enter_context(services.redis())
            settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
            groups = {"postgres": [postgres.child.pid], "redis": [redis.child.pid]}
        data_dir = stack.enter_context(tempfile.TemporaryDirectory())
        apps = [peer(settings)] if side == "peer" else [Server(data_dir, **settings) for _ in range(args.processes)]
        groups["app"] = [stack.enter_context(app).child.pid for app in apps]

        options = {"adapter": "boardgame" if side == "peer" else "wordgame", "ports": [app.port for app in apps]}
        options |= {"workload": workload, "seconds": args.seconds, "inPlay": args.in_play}
        run = drive(options | {"rate": args.rate, "idle": args.idle}, groups)
        if run.failures:
            print(f"Failures: {run.failures}", *(app.log[-2000:] for app in apps), sep="\n", file=sys.stderr)
        return run


def drive(options, groups):
    """Runs the driver, and samples the processes at both ends of its timed window."""
    samples, metrics = [], None
    argv = [services.program("node"), KIT / "driver/main.js", json.dumps(options)]
    with subprocess.Popen(argv, env=NODE, stdout=subprocess.PIPE, text=True) as driver:
        for line in driver.stdout:
            if line.startswith("{"):
                metrics = json.loads(line)
            else:
                samples.append(usage.sample({**groups, "driver": [driver.pid]}))
    if metrics is None:
        sys.exit("The driver stopped without a result.")
    failures = metrics.pop("failures")
    if count := metrics.get("count"):
        before, after = samples
        cpu = {name: after[name].cpu_seconds - before[name].cpu_seconds for name in after}
        metrics |= {f"{name}_cpu_us": 1e6 * cpu[name] / count for name in groups}
        metrics["cpu_us"] = 1e6 * sum(cpu[name] for name in groups) / count
        metrics["per_second"] = count / metrics["seconds"]
        metrics["app_rss_mb"] = after["app"].rss_bytes / 1e6
        metrics["driver_cpu_percent"] = 100 * cpu["driver"] / metrics["seconds"]
    return report.Run(metrics, failures)


def main():
    args = parse_arguments()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if not (KIT / "node_modules").exists():
        quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--silent"]
        subprocess.run([services.program("npm"), "install", *quiet], cwd=KIT, check=True)

    failed = False
    for workload in args.workload:
        order = ["server", "peer"] if workload in COMPARED and not args.no_peer else ["server"]
        sides = {side: [] for side in order}
        for index in range(args.rounds):
            for side in reversed(order) if index % 2 else order:  # neither always goes first
                print(f"{workload}, round {index + 1}: {side}", file=sys.stderr)
                sides[side].append(measure(side, workload, args))
        print(report.table(workload, sides), end="\n\n", flush=True)
        failed |= any(run.failures for runs in sides.values() for run in runs)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
