"""The e-mail that carries a player's notices, and the link in it that stops them."""

from collections.abc import Sequence

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.models import User
from accounts.notices.models import Notice

_SALT = "notices.unsubscribe"
# The system checks insist on WORDGAME_URL before any e-mail leaves the machine.
_OWN_MACHINE = "http://127.0.0.1:8000"


def letter(player: User, address: str, notices: Sequence[Notice]) -> EmailMessage:
    site = settings.PUBLIC_URL or _OWN_MACHINE
    unsubscribe = site + reverse("unsubscribe", args=[signing.Signer(salt=_SALT, sep=".").sign(player.public_id)])
    subject = " ".join(notices[0].text.split()) if len(notices) == 1 else f"{len(notices)} notices are waiting for you"
    context = {"name": player.name, "notices": notices, "site": site, "unsubscribe": unsubscribe}
    return EmailMessage(
        subject=settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject,
        body=render_to_string("accounts/notices/letter.txt", context),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",  # RFC 8058
            "Auto-Submitted": "auto-generated",
        },
    )


def addressee(token: str) -> User | None:
    """Whose unsubscribe link this is. It never expires, and can do nothing else."""
    try:
        return User.objects.filter(public_id=signing.Signer(salt=_SALT, sep=".").unsign(token)).first()
    except signing.BadSignature:
        return None
