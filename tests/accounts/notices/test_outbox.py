import smtplib
import socket
import sys

import pytest
from allauth.account.models import EmailAddress

from accounts.notices.outbox import send_mail
from accounts.notices.selectors import is_subscribed
from accounts.notices.services import Draft, choose_email, mark_read, notify
from tests.support.mail import HANG_UP, mail_server
from tests.support.matches import friendly
from tests.support.players import PASSWORD, app
from tests.support.races import race
from tests.support.services import HOST, free_port

SITE = "https://words.test"


@pytest.fixture
def mailbox(settings, passes):
    with mail_server() as mailbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT, settings.PUBLIC_URL = HOST, mailbox.port, SITE
        yield mailbox


def subscribe(player, *, verified=True, wanted=True):
    EmailAddress.objects.create(user=player, email=f"{player.name}@words.test", verified=verified, primary=True)
    choose_email(player=player, wanted=wanted)


def news(*players, text="It's news"):
    notify(Draft(player.pk, "news", text, mail=True) for player in players)


def test_mail_goes_once_to_the_verified_addresses_of_those_who_asked(mailbox, passes, ada, bo, cy):
    subscribe(ada)
    subscribe(bo, verified=False)
    subscribe(cy, wanted=False)
    news(ada, bo, cy)
    news(ada, text="More")
    send_mail()
    assert mailbox.letters == []
    passes(minutes=1)
    send_mail()
    send_mail()
    (letter,) = mailbox.letters
    assert letter["To"] == "ada@words.test"
    assert {"It's news", "More"} <= set(letter.get_content().splitlines())


def test_what_was_read_or_answered_or_live_is_not_mailed(mailbox, passes, ada, bo):
    subscribe(ada)
    subscribe(bo)
    news(ada)
    mark_read(player=ada)
    friendly(ada, bo).won_by(ada)
    game = friendly(ada, bo, clock="3d")
    game.guess()
    game.guess()
    passes(minutes=1)
    send_mail()
    first, second = game.seats
    assert [(letter["To"], letter["Subject"]) for letter in mailbox.letters] == [
        (f"{first.name}@words.test", f"[wordgame] It's your turn against {second.name}.")
    ]


@pytest.mark.parametrize(("refusal", "delivered"), [("451 Try later", 1), (HANG_UP, 1), ("550 No such box", 0)])
def test_only_a_passing_refusal_is_tried_again(mailbox, passes, ada, refusal, delivered):
    subscribe(ada)
    news(ada)
    for mailbox.refusal in (refusal, None, None):
        passes(minutes=10)
        send_mail()
    assert len(mailbox.letters) == delivered


def test_mail_waits_for_a_mail_server_that_is_down(mailbox, settings, passes, ada):
    subscribe(ada)
    news(ada)
    passes(minutes=1)
    settings.EMAIL_PORT = free_port()
    with pytest.raises(ConnectionRefusedError):
        send_mail()
    settings.EMAIL_PORT = mailbox.port
    send_mail()
    assert len(mailbox.letters) == 1


@pytest.mark.django_db(transaction=True)
def test_senders_at_the_same_moment_send_each_letter_once(mailbox, passes, ada, bo):
    subscribe(ada)
    subscribe(bo)
    news(ada, bo)
    passes(minutes=1)
    race(*[send_mail] * 4)
    assert sorted(letter["To"] for letter in mailbox.letters) == ["ada@words.test", "bo@words.test"]


def test_one_post_without_a_cookie_unsubscribes_and_a_look_does_not(mailbox, passes, ada):
    subscribe(ada)
    news(ada)
    passes(minutes=1)
    send_mail()
    (letter,) = mailbox.letters
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = dict(letter.raw_items())["List-Unsubscribe"].strip()
    assert link.startswith(f"<{SITE}/unsubscribe/")
    path = link.strip("<>").removeprefix(SITE)
    assert "Stop notices by e-mail?" in app().get(path).text
    assert app().post(path[:-1]).status_code == 404
    assert is_subscribed(ada)
    assert app().post(path, {"List-Unsubscribe": "One-Click"}, format="multipart").status_code == 200
    assert not is_subscribed(ada)


def test_a_letter_whose_sender_was_killed_is_sent_later_and_once(mailbox, passes, ada, monkeypatch):
    subscribe(ada)
    news(ada)
    passes(minutes=1)
    monkeypatch.setattr(smtplib.SMTP, "sendmail", lambda *_: sys.exit())
    with pytest.raises(SystemExit):
        send_mail()
    monkeypatch.undo()
    for _ in range(2):
        passes(minutes=10)
        send_mail()
    assert len(mailbox.letters) == 1


@pytest.mark.parametrize("listening", [False, True], ids=["down", "silent"])
def test_signing_up_works_without_the_mail_server(db, mailbox, settings, monkeypatch, listening):
    monkeypatch.setattr("accounts.notices.outbox.PATIENCE_SECONDS", 0.05)
    with socket.create_server((HOST, 0)) as silent:
        settings.EMAIL_PORT = silent.getsockname()[1] if listening else free_port()
        body = {"username": "ada", "password": PASSWORD, "email": "ada@words.test"}
        token = app().post("/_allauth/app/v1/auth/signup", body).json()["meta"]["session_token"]
    assert app(token=token).get("/api/v1/me").json()["name"] == "ada"
