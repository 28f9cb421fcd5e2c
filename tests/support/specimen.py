"""A small site with every kind of record, made through the real services. All that players can type is markup."""

from datetime import date, timedelta

import time_machine
from allauth.account.models import EmailAddress
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Permission
from django.utils import timezone

from accounts.notices.services import choose_email
from accounts.social.services import block, follow
from clubs.ladders.models import Ladder as LadderRow
from matches.bots.models import Turn
from matches.pairing.services import enqueue
from matches.play.models import Event, Match
from matches.play.services import play_bots
from matches.rules.clocks import CLOCKS
from matches.rules.options import Mode, choose_options
from matches.rules.pools import POOLS
from matches.solo.services.starting import unlock_daily
from moderation.services import cases, corrections, flags, sanctions, words
from tests.support.clubs import Ladder, ok, seats
from tests.support.matches import friendly, ranked
from tests.support.moderators import Moderator, make_moderator
from tests.support.players import app, make_guest, make_player
from tests.support.solo import Soloist
from wordgame.core.models import Heartbeat

MARKUP = "<b id=live>\"'&lt;</b>"


def make_records():
    """Returns ada, who owns the club and is a superuser. Everyone's password is `players.PASSWORD`."""
    ada, bo, cy = (make_player(name) for name in ("ada", "bo", "cy"))
    order = Moderator(make_moderator()).order._replace(reason=MARKUP)
    _people(ada, bo, cy)
    _matches(ada, bo, cy, order)
    _solo(ada, order)
    _club(ada, bo)
    _cases(ada, bo, cy, order)
    Heartbeat.objects.get_or_create(pk=1, defaults={"beat_ms": int(timezone.now().timestamp() * 1000)})
    ada.is_staff = ada.is_superuser = True
    ada.save()
    ada.user_permissions.add(Permission.objects.get(codename="view_user"))
    LogEntry.objects.log_actions(ada.pk, LadderRow.objects.all(), CHANGE, MARKUP)
    return ada


def _people(ada, bo, cy):
    follow(player=ada, name=bo.name)
    block(player=cy, name=bo.name)
    for player in (ada, bo):
        address = f"{player.name}@example.org"
        EmailAddress.objects.create(user=player, email=address, verified=True, primary=True)
        choose_email(player=player, wanted=True)


def _matches(ada, bo, cy, order):
    for pool in ("og-1d", "og-3d", "og-7d", "og-untimed"):  # enough quick losses for a flag
        ranked(ada, bo, pool).won_by(ada)
    voided = ranked(ada, cy)
    voided.won_by(cy)
    corrections.void(order=order, match=Match.objects.get(public_id=voided.id))
    ranked(ada, cy, "og-5m").won_by(cy)
    for ruled in (True, False):
        disputed = ranked(ada, cy, "og-10m")
        disputed.guess()
        Event.objects.filter(match=disputed.table.pk).update(points=999)
        disputed.solve()
        if ruled:
            corrections.settle(order=order, match=Match.objects.get(public_id=disputed.id), top=(0,))
    friendly(ada, bo).do(bo, "abort")
    friendly(ada, bo, make_guest(), mode="go", clock="7d").solve()
    while not Turn.objects.exists():  # the first seat is drawn at random
        play_bots(player=bo, options=choose_options("og"), clock=CLOCKS["7d"], level=1)
    enqueue(player=bo, pool=POOLS["go-7d"])


def _solo(ada, order):
    corrections.adjust_coins(order=order, player=ada, coins=300)
    unlock_daily(player=ada, on=date(2025, 6, 1), mode=Mode.OG)
    solo = Soloist(ada)
    solo.daily().miss().solve()
    helped = solo.practice()
    for item in ("reveal", "remove"):
        ok(helped.buy(item))
    ok(helped.miss(6).buy("extra_guess"))
    helped.solve()
    solo.practice(mode="go").solve(2).give_up()
    solo.practice().miss()


def _club(ada, bo):
    ladder = Ladder(ada, bo, system="wordsteal", public=True)
    ok(ladder.api.patch(ladder.club_url, {"name": MARKUP, "description": MARKUP}))
    ok(ladder.api.patch(ladder.url, {"name": MARKUP}))
    ladder.add("2025-06-02", **{MARKUP: 3, "Al": 2, "Di": 1})
    file = b"Date,Winner,Loser\n2025-06-01,<b id=live>Eve,Al\n"
    ladder.bring_in(file)
    ladder.upload(file + b"<b id=live>,<b id=live>Flo,Al\n")
    ok(app(bo).post(f"{ladder.url}/matches", {"opponents": ["ada"], "mode": "og", "clock": "7d"}))
    ok(app(bo).post(f"{ladder.url}/results", {"seats": seats(bo=1, ada=0)}))


def _cases(ada, bo, cy, order):
    report, _ = cases.report(reporter=ada, reason="other", player=cy.name, details=MARKUP)
    cases.report(reporter=ada, reason="stalling", player=bo.name, details=MARKUP)
    sanctions.impose(order=order._replace(case=report), player=cy, kind="bar", until=None)
    corrections.refund(order=order, cheat=cy, since=None)
    sanctions.impose(order=order, player=ada, kind="warning", until=None)
    words.suggest(player=bo, word="zqxjk", kind="missing")
    words.change(order=order, word="zqxjk", kind="accepted")
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        flags.scan()
