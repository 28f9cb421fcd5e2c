"""Running servers with a crowd on them, and what must hold of them after any fault."""

import json
from contextlib import contextmanager

from tests.stack.faults.crowd import WORDS, Crowd
from tests.support.services import wait_until

MATCHES, SOLOISTS = 180, 40
IN_PLAY = """
    SELECT (SELECT count(*) FROM play_match WHERE status = 'active')
         + (SELECT count(*) FROM solo_game WHERE status = 'active')
"""
GUESSES = """
    SELECT public_id, row_number() OVER (PARTITION BY match_id ORDER BY play_event.version), word
    FROM play_event JOIN play_match ON id = match_id WHERE kind = 'guess'
"""


class Site:
    def __init__(self, servers):
        self.servers, self.sql, self.crowd = servers, servers[0].sql, Crowd(servers)
        seating = f"from tests.stack.faults.seating import seat; seat(matches={MATCHES}, soloists={SOLOISTS})"
        seated = servers[0].run("shell", "--no-imports", "--verbosity=0", "--command", seating)
        assert seated.returncode == 0, seated.stderr
        self.seats, self.soloists = json.loads(seated.stdout)

    def wait_until_busy(self):
        wait_until(lambda: self.sql(IN_PLAY)[0][0] >= 200, "200 games in play")

    def check_that_nothing_was_lost(self):
        self.crowd.wait_for_everyone_to_play_on()
        guesses, solo_steps = self.crowd.guesses.copy(), self.crowd.solo_steps.copy()
        assert guesses - set(self.sql(GUESSES)) == set()
        games = self.sql("SELECT public_id, CAST(steps AS text) FROM solo_game")
        stored = {(game, n, step[0]) for game, steps in games for n, step in enumerate(json.loads(steps), 1)}
        assert solo_steps - stored == set()
        assert self.sql("SELECT status, reason FROM play_match WHERE status IN ('aborted', 'disputed')") == []
        assert self.sql("SELECT match_id FROM play_event WHERE kind = 'timeout'") == []
        self.servers[0].audit()  # which finds whatever was paid or rated twice


@contextmanager
def crowded(servers, *other_processes):
    site = Site(servers)
    with site.crowd.playing(site.seats, site.soloists):
        wait_until(lambda: len(site.crowd.solo_steps) >= SOLOISTS or site.crowd.surprises, "play to begin")
        yield site
    assert site.sql("SELECT 1 FROM ratings_ratingentry LIMIT 1")
    match_ids = [match_id for (match_id,) in site.sql("SELECT public_id FROM play_match")]
    logs = "".join(process.log for process in (*servers, *other_processes))
    assert [secret for secret in (*site.crowd.progress, *match_ids, *WORDS) if secret in logs] == []
