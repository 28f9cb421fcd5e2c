"""Sends the notices that are due by e-mail, one letter to a player.

SMTP can't deliver exactly once. A notice leaves the outbox after the mail server has answered and just before it is
sent, and returns only if the server refuses it for now: a crash in that moment loses a letter but never repeats one.
"""

import logging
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
        except (SMTPRecipientsRefused, SMTPResponseException) as refusal:
            logger.warning("The mail server refused a letter to player %s: %s", user_id, refusal)
            if _may_pass(refusal):
                again = Notice.objects.filter(user=user_id, public_id__in=[notice.public_id for notice in notices])
                again.update(mail_at=timezone.now() + RETRY_AFTER)


@transaction.atomic
def _claim(user_id: int) -> list[Notice]:
    """Everything in the player's outbox, so that notices a moment apart share a letter."""
    waiting = Notice.objects.filter(user=user_id, mail_at__isnull=False).order_by("topic").select_for_update()
    claimed = Notice.objects.filter(pk__in=list(waiting.values_list("pk", flat=True)))
    claimed.update(mail_at=None)
    return list(_worth_sending(claimed).select_related("user").order_by("created_at"))


def _may_pass(refusal: SMTPRecipientsRefused | SMTPResponseException) -> bool:
    if isinstance(refusal, SMTPRecipientsRefused):
        return all(code < 500 for code, _ in refusal.recipients.values())
    # A refused sender is the operator's to put right, and no reason to drop the player's letter.
    return refusal.smtp_code < 500 or isinstance(refusal, SMTPSenderRefused)
