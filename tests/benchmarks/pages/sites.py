"""A filled database with a server on it, and the people whose requests are timed."""

import secrets
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import httpx
from django.contrib.auth.hashers import make_password
from django.urls import resolve

from tests.support.servers import ROOT, Server

CROWDED = "og-3m"
PASSWORD = secrets.token_urlsafe()
_VETERAN = "SELECT player_id FROM economy_wallet ORDER BY xp DESC LIMIT 1"
_RIVAL = """
    SELECT other.user_id FROM play_seat own JOIN play_seat other ON other.match_id = own.match_id
    JOIN accounts_user player ON player.id = other.user_id
    WHERE own.user_id = %s AND other.user_id <> own.user_id AND public AND username NOT LIKE %s
    GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
"""
_BACKENDS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""
_LOWEST = """
    SELECT user_id FROM ratings_rating JOIN accounts_user player ON player.id = user_id
    WHERE pool = %s AND public AND is_active AND games > 3 ORDER BY rating LIMIT 1
"""


def command(env, *arguments):
    """How many seconds `wordgame` takes."""
    began = time.perf_counter()
    subprocess.run([sys.executable, ROOT / "manage.py", *arguments], env=env, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


class Visitor:
    """Each request's time is filed under its route, so whatever is requested is measured."""

    def __init__(self, site, role):
        self.site, self.role, self.name, self.pk = site, role, None, None
        self.client = httpx.Client(base_url=site.url, trust_env=False, verify=False, timeout=120)

    def hold(self, token):
        self.client.cookies.clear()
        self.client.headers.update({"X-Session-Token": token, "Cookie": f"sessionid={token}"})
        return self

    def request(self, method, path, note="", expect=None, **body):
        path = path if path.startswith("/") else f"/api/v1/{path}"
        began = self.site.clock()
        response = self.client.request(method, path, json=body or None)
        took = 1000 * (self.site.clock() - began)
        if response.status_code >= 400 and response.status_code != expect:
            raise RuntimeError(f"{method} {path} as {self.role}: {response.status_code} {response.text[:300]}")
        route = resolve(path.partition("?")[0]).route
        self.site.times[method, route, note][self.role].append(took)
        return response.json() if response.headers.get("content-type") == "application/json" else response.text

    def get(self, path, note="", **options):
        return self.request("GET", path, note, **options)

    def post(self, path, note="", **body):
        return self.request("POST", path, note, **body)

    def sign_up(self):
        self.name = f"bench-{secrets.token_hex(6)}"
        signed = self.post("/_allauth/app/v1/auth/signup", username=self.name, password=PASSWORD)
        return self.hold(signed["meta"]["session_token"])

    def sign_in(self, pk):
        self.site.sql("UPDATE accounts_user SET password = %s WHERE id = %s", make_password(PASSWORD), pk)
        self.pk, self.name = pk, self.site.name_of(pk)
        signed = self.post("/_allauth/app/v1/auth/login", username=self.name, password=PASSWORD)
        return self.hold(signed["meta"]["session_token"])


class Site(Server):
    def __init__(self, data_dir, **settings):
        super().__init__(data_dir, **settings)
        self.times = defaultdict(lambda: defaultdict(list))
        self.clock = time.perf_counter

    def count_processor_time(self):
        """Of the server and of a local PostgreSQL's connections to it, which a busy machine hardly changes."""
        with ThreadPoolExecutor(30) as crowd:  # so that every thread has made its connection
            list(crowd.map(self.veteran.client.get, ["/api/v1/my-games"] * 60))
        backends = self.sql(_BACKENDS) if "DATABASE_URL" in self.env else []
        clocks = [~pid << 3 | 2 for (pid,) in [(self.child.pid,), *backends]]  # Linux's clock_getcpuclockid
        self.clock = lambda: sum(map(time.clock_gettime, clocks))

    def cast(self):
        veteran = self.value(_VETERAN)
        self.rival = self.name_of(self.value(_RIVAL, veteran, "bench-%"))
        self.veteran = Visitor(self, "veteran").sign_in(veteran)
        self.straggler = Visitor(self, "straggler").sign_in(self.value(_LOWEST, CROWDED))
        self.partner, self.staff = (Visitor(self, role).sign_up() for role in ("partner", "staff"))
        self.sql("UPDATE accounts_user SET is_staff = TRUE, is_superuser = TRUE WHERE username = %s", self.staff.name)

    def value(self, statement, *params):
        return self.sql(statement, *params)[0][0]

    def name_of(self, pk):
        return self.value("SELECT username FROM accounts_user WHERE id = %s", pk)
