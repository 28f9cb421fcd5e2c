"""Sends the notices that are due by e-mail, one letter to a player.

SMTP can't deliver exactly once. A notice is put off while it is being sent, and leaves the outbox once the mail server
has taken it or refused it for good: a crash in that moment may repeat a letter, but never loses one.
"""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException, SMTPSenderRefused

from django.core import mail
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.notices import selectors
from accounts.notices.letters import letter
from accounts.notices.models import Notice

logger = logging.getLogger(__name__)

PLAYERS_AT_ONCE = 200
RETRY_AFTER = timedelta(minutes=10)
GIVE_UP_AFTER = timedelta(days=2)
PATIENCE_SECONDS = 1

_AT_ONCE = ThreadPoolExecutor(2, "letter")


def send_at_once(message: mail.EmailMessage) -> None:
    """For a letter that its reader can ask for again, such as a reset link, which is better not stored.

    The request neither fails with the mail server nor waits long for it.
    """

    def send() -> None:
        try:
            message.send()
        except OSError as error:
            logger.warning("The mail server did not take a letter about an account: %s", error)

    with suppress(TimeoutError):
        _AT_ONCE.submit(send).result(PATIENCE_SECONDS)


def send_mail() -> None:
    while user_ids := list(_due().values_list("user_id", flat=True).distinct()[:PLAYERS_AT_ONCE]):
        addresses = selectors.subscribers_addresses(user_ids)
        theirs = _due().filter(user__in=user_ids)
        theirs.exclude(pk__in=_worth_sending(theirs.filter(user__in=addresses))).update(mail_at=None)
        for user_id in set(theirs.values_list("user_id", flat=True)) & set(addresses):
            _send(user_id, addresses[user_id])


def _due() -> QuerySet[Notice]:
    return Notice.objects.filter(mail_at__lte=timezone.now())


def _worth_sending(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return selectors.unread(notices).filter(created_at__gt=timezone.now() - GIVE_UP_AFTER)


def _send(user_id: int, address: str) -> None:
    with mail.get_connection() as connection:
        if not (notices := _claim(user_id)):
            return  # another process was quicker
        try:
            connection.send_messages([letter(notices[0].user, address, notices)])
        except OSError as error:
            logger.warning("The mail server did not take a letter to player %s: %s", user_id, error)
            if _may_pass(error):
                return
        Notice.objects.filter(user=user_id, public_id__in=[notice.public_id for notice in notices]).update(mail_at=None)


@transaction.atomic
def _claim(user_id: int) -> list[Notice]:
    """Everything in the player's outbox, so that notices a moment apart share a letter."""
    waiting = Notice.objects.filter(user=user_id, mail_at__isnull=False).order_by("topic").select_for_update()
    claimed = Notice.objects.filter(pk__in=list(waiting.values_list("pk", flat=True)))
    if not claimed.filter(mail_at__lte=timezone.now()).exists():
        return []
    claimed.update(mail_at=timezone.now() + RETRY_AFTER)
    return list(_worth_sending(claimed).select_related("user").order_by("created_at"))


def _may_pass(refusal: OSError) -> bool:
    if isinstance(refusal, SMTPRecipientsRefused):
        return all(code < 500 for code, _ in refusal.recipients.values())
    if not isinstance(refusal, SMTPResponseException):
        return True  # the connection broke
    # A refused sender is the operator's to put right, and no reason to drop the player's letter.
    return refusal.smtp_code < 500 or isinstance(refusal, SMTPSenderRefused)
