"""One of everything, all of it the owner's, so that each route can be reached with ids that are real."""

from contextlib import contextmanager
from datetime import timedelta

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import utc_today
from accounts.notices import letters
from accounts.sanctions.models import Sanction
from accounts.sessions import token_id
from matches.play.models import Event, Match
from matches.words import lists
from tests.support.clubs import SAMPLES, Ladder, ok
from tests.support.matches import friendly, ranked
from tests.support.moderators import make_moderator
from tests.support.players import PASSWORD, app, make_guest, make_player, token_of
from tests.support.solo import SoloGame, Soloist, grant

ROLES = ("stranger", "guest", "member", "owner", "moderator")


FILE = (SAMPLES / "winner-loser.csv").read_bytes()


@contextmanager
def undone():
    """So that every request finds the same world."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class World:
    def __init__(self):
        cache.clear()
        self.owner, self.rival = make_player("ada", email="ada@example.org"), make_player("bo")
        players = {"guest": make_guest(), "member": make_player("cy"), "owner": self.owner}
        players["moderator"] = make_moderator()
        self.tokens = {"stranger": None} | {role: token_of(player) for role, player in players.items()}
        self.api = app(token=self.tokens["owner"])
        self.ids = {"password": PASSWORD, **self._solo(), **self._matches(), **self._account()}
        self.ids |= self._club(players["member"])

    def _solo(self):
        grant(self.owner, 1000)
        soloist = Soloist(self.owner)
        solved, going = soloist.practice().miss(2).solve(), soloist.practice().miss()
        soloist.daily().miss()
        follower = Soloist(self.rival)
        SoloGame(follower, follower.post(f"/same-words/{solved.id}")).solve()
        played = {*going.answers, going["puzzles"][0]["rows"][0]["word"]}
        return {
            "solo": going.id,
            "solved": solved.id,
            "solo_word": next(word for word in ("crane", "slate", "those") if word not in played),
            "price": going["prices"]["reveal"],
            "yesterday": (utc_today() - timedelta(days=1)).isoformat(),
        }

    def _matches(self):
        finished = ranked(self.owner, self.rival)
        finished.guess()
        finished.won_by(self.owner)
        going = ranked(self.owner, self.rival, "og-1d")
        going.guess(), going.guess()
        if going.mover != self.owner:
            going.guess()
        claimable = friendly(self.owner, self.rival, clock="untimed")
        claimable.guess(), claimable.guess()
        if claimable.mover == self.owner:
            claimable.guess()
        a_month = 30 * 24 * 3600 * 1000
        Event.objects.filter(match=claimable.table.pk).update(at=F("at") - a_month)
        Match.objects.filter(pk=claimable.table.pk).update(began=F("began") - a_month)
        terms = {"mode": "og", "clock": "1d"}
        ok(app(self.rival).post("/api/v1/lobby", terms))
        played = {going.answer, *(row.word for row in going.state.puzzles[0].rows)}
        return {
            "finished": finished.id,
            "match": going.id,
            "move": going.state.move,
            "word": next(word for word in reversed(lists.answers(5, "casual")) if word not in played),
            "claimable": claimable.id,
            "waiting": ok(self.api.post("/api/v1/matches", terms))["id"],
            "challenge": ok(app(self.rival).post("/api/v1/challenges", {"opponent": "ada", **terms}))["id"],
            "ticket": ok(self.api.post("/api/v1/queue", {"pool": "go-1d"}))["id"],
        }

    def _account(self):
        make_player("di")
        ok(self.api.put("/api/v1/me/following/bo"))
        ok(self.api.put("/api/v1/me/blocked/di"))
        ok(self.api.post("/api/v1/reports", {"reason": "other", "player": "di", "details": "Spam."}))
        Sanction.objects.create(player=self.owner, kind="warning", reason="Let the clock run out.")
        make_player("eve", public=False)
        EmailAddress.objects.create(user=self.owner, email=self.owner.email, verified=True, primary=True)
        unconfirmed = EmailAddress.objects.create(user=self.owner, email="ada@example.com")
        self.owner.last_login = timezone.now()
        self.owner.save(update_fields=["last_login"])
        letter = letters.letter(self.owner, self.owner.email, [])
        return {
            "token": token_id(token_of(self.owner)),
            "confirmation": EmailConfirmationHMAC(unconfirmed).key,
            "reset": f"{user_pk_to_url_str(self.owner)}-{default_token_generator.make_token(self.owner)}",
            "unsubscribe": letter.extra_headers["List-Unsubscribe"].strip(">").rpartition("/")[2],
        }

    def _club(self, member):
        """A private one, which the member has joined and the moderator has not."""
        ladder = Ladder(self.owner, member, self.rival)
        revision = ladder.add("2026-08-01", Mira=1, Tomas=0)["revision"]
        ladder.add("2026-08-02", Kofi=1, Tomas=1)
        spare = ok(self.api.post(f"{ladder.url}/players", {"name": "Tomás K."}))
        claim = {"seats": [{"member": "bo", "score": 1}, {"member": "ada", "score": 0}]}
        ok(self.api.post(f"{ladder.url}/matches", {"mode": "og", "clock": "1d", "opponents": ["cy"]}))
        return {
            "club": ladder.club["id"],
            "invitation": ladder.club["invitation"],
            "ladder": ladder.id,
            "player": ladder.player("Mira"),
            "spare": spare["id"],
            "revision": revision["id"],
            "game": ladder.list("games")[0]["id"],
            "result": ok(app(self.rival).post(f"{ladder.url}/results", claim))["id"],
            "import": ladder.upload(FILE).rpartition("/")[2],
        }
