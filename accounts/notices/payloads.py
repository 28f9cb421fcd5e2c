from collections.abc import Sequence
from typing import TypedDict

from accounts.models import User
from accounts.notices import selectors
from accounts.notices.frames import NoticePayload, notice_payload
from accounts.notices.models import Notice


class UnreadPayload(TypedDict):
    unread: int


class InboxPayload(UnreadPayload):
    results: list[NoticePayload]
    next: str | None


class EmailPayload(TypedDict):
    email: bool
    address: str | None


def notice_payloads(notices: Sequence[Notice]) -> list[NoticePayload]:
    unopened = Notice.objects.filter(pk__in=[notice.pk for notice in notices if not notice.opened])
    unread = set(selectors.unread(unopened).values_list("pk", flat=True))
    return [notice_payload(notice, read=notice.pk not in unread) for notice in notices]


def unread_payload(player: User) -> UnreadPayload:
    return {"unread": selectors.unread(selectors.inbox(player)).count()}


def email_payload(player: User) -> EmailPayload:
    return {"email": selectors.is_subscribed(player), "address": selectors.verified_address(player)}
