"""What a player does, in short tours that leave things much as they found them."""

from datetime import UTC, datetime, timedelta

from matches.rules.solo_dailies import FIRST_DATE
from tests.benchmarks.pages import clubs
from tests.benchmarks.pages.sites import CROWDED, PASSWORD, Visitor

PAGES = """/ /how-to-play /methodology /settings /daily /solo /solo/calendar /solo/stats /watch /lobby /my-games
    /leaderboards /notices /standing /friends /account /accounts/logout/ /accounts/email/ /accounts/password/change/
    /accounts/reauthenticate/ /_allauth/app/v1/config /_allauth/app/v1/auth/session /_allauth/app/v1/account/email"""
LISTS = """me me/sanctions me/following me/blocked me/followed-matches me/ledger me/solo solo dailies dailies/today
    matches challenges lobby phrases my-games watch pools queue schema notices notices/settings reports me/tokens"""
FILTERS = """solo?status=active solo?status=lost matches?status=active matches?status=finished matches?status=aborted
    matches?status=disputed watch?status=finished players?q=s players?q=sunnyotter players?q=zzz
    /methodology?pool=og-3m"""
SIGNED_OUT = "/accounts/login/ /accounts/signup/ /accounts/password/reset/ /accounts/password/reset/done/"


def reading(player, site):
    for path in f"{PAGES} {LISTS}".split():
        player.get(path)
    for path in FILTERS.split():
        player.get(path, path[path.index("?") :])
    player.get("nowhere", expect=404)
    player.request("PATCH", "me", public=True)
    player.request("PATCH", "notices/settings", email=False)
    player.post("notices/read")
    player.post("reports", reason="other", player=site.partner.name, details="Timing this route")
    player.post("word-suggestions", word="qwxyz", kind="missing")


def standings(player, site):
    player.get(f"/leaderboards/{CROWDED}")
    second_page = player.get(f"leaderboards/{CROWDED}")["next"]
    player.get(second_page.removeprefix(site.url), "second page")
    other = site.rival if player is site.veteran else site.veteran.name
    player.get(f"/challenge/{other}")
    for name, whose in ((player.name, "own"), (other, "another's")):
        for path in (f"/players/{name}", f"players/{name}", f"players/{name}/ratings/{CROWDED}"):
            player.get(path, whose)
        player.get(f"players/{name}/matches", whose)
        player.get(f"players/{name}/matches?pool=go-7d-hard", f"{whose}, a rare pool")


def ties(player, site):
    for tie in ("following", "blocked"):
        for method in ("PUT", "DELETE"):
            player.request(method, f"me/{tie}/{site.partner.name}")


def solo(player, site):
    game = player.post("solo", kind="practice", mode="og")["id"]
    answer = site.value("SELECT answers FROM solo_game WHERE public_id = %s", game)
    player.post(f"solo/{game}/guesses", word="zymic", move=0)
    player.post(f"solo/{game}/guesses", "that wins and pays", word=answer, move=1)
    for path in (f"solo/{game}", f"solo/{game}/rivals", f"/solo/{game}", f"/same-words/{game}"):
        player.get(path)
    player.get(f"solo/{game}/review", "made")
    player.get(f"/solo/{game}/review")
    copy = site.partner.post(f"same-words/{game}")["id"]
    site.partner.post(f"solo/{copy}/give-up")
    player.post("solo", "a Daily", kind="daily", mode="og")


def spending(player, site):
    if player is not site.veteran:  # who can afford it
        return
    game = player.post("solo", kind="practice", mode="og")["id"]
    player.post(f"solo/{game}/purchases", item="reveal", price=25, version=0, expect=422)
    player.post(f"solo/{game}/give-up")
    unlocked = site.value("SELECT COUNT(*) FROM solo_unlock WHERE player_id = %s", player.pk)
    on = min(FIRST_DATE + timedelta(days=unlocked), datetime.now(UTC).date() - timedelta(days=1))
    player.post(f"dailies/{on}/go/unlock", expect=422)


def _in_turn(match, *players):
    """The two players of a match that has begun, as the first of them sees it, in playing order."""
    seen = players[0].get(f"matches/{match}")
    return players if seen["you"] == seen["turn"] else players[::-1]


def friendly(player, site):
    match = player.post("matches", mode="og", clock="3d")["id"]
    site.partner.post(f"matches/{match}/join")
    first, second = _in_turn(match, player, site.partner)
    player.get(f"/m/{match}")
    first.post(f"matches/{match}/guesses", word="zymic", move=0)
    player.post(f"matches/{match}/phrases", phrase=player.get("phrases")["results"][0]["id"])
    player.post(f"matches/{match}/draw")
    player.post(f"matches/{match}/claim", "refused", expect=409)
    second.post(f"matches/{match}/guesses", "that ends it", word=site.answers(match)[0], move=1)
    player.get(f"matches/{match}/review", "made")
    for path in (f"matches/{match}/score", f"matches/{match}/replay", f"/m/{match}/replay", f"/m/{match}/review"):
        player.get(path)
    for invitation in (
        player.post(f"matches/{match}/rematch"),
        player.post("lobby", mode="go", clock="1d"),
        player.post("challenges", opponent=site.partner.name, pool="og-1d"),
        player.post("matches", "with a bot", mode="og", clock="3m", bot=1),
    ):
        player.post(f"matches/{invitation['id']}/abort", expect=409)


def ranked(player, site):
    ticket = player.post("queue", pool=CROWDED)["id"]
    player.get(f"queue/{ticket}")
    player.request("DELETE", f"queue/{ticket}")
    match = player.post("challenges", opponent=site.partner.name, pool="og-7d")["id"]
    site.partner.post(f"matches/{match}/join")
    _in_turn(match, player, site.partner)[0].post(f"matches/{match}/guesses", word="zymic", move=0)
    player.post(f"matches/{match}/resign", "ranked")


def newcomer(player, site):
    guest = Visitor(site, "newcomer")
    for path in SIGNED_OUT.split():
        guest.get(path)
    guest.hold(guest.post("guests")["session_token"])
    guest.post("me/delete", "a guest")


def account(player, site):
    """Each of these hashes a password, which is slow on purpose, or reads a whole career."""
    player.get("me/download")
    member = Visitor(site, "newcomer").sign_up()
    member.post("/_allauth/app/v1/auth/reauthenticate", password=PASSWORD)
    member.request("DELETE", "me/tokens")
    member.post("me/delete", password=PASSWORD)
    Visitor(site, "newcomer").sign_up().request("DELETE", "/_allauth/app/v1/auth/session", expect=401)


TOURS = [reading, standings, ties, solo, spending, friendly, ranked, newcomer, clubs.reading, clubs.organising]
RARE_TOURS = [account]
