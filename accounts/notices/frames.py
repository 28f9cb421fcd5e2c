"""How a notice looks in the API and on `/ws/v1/me`."""

from typing import Any, TypedDict

from accounts.notices.models import Notice


class NoticePayload(TypedDict):
    id: str
    kind: str
    text: str
    url: str | None
    details: dict[str, Any]
    created_at: str
    read: bool


def notice_payload(notice: Notice, *, read: bool) -> NoticePayload:
    return {
        "id": notice.public_id,
        "kind": notice.kind,
        "text": notice.text,
        "url": notice.url or None,
        "details": notice.details,
        "created_at": notice.created_at.isoformat().replace("+00:00", "Z"),
        "read": read,
    }


def notice_frame(notice: Notice) -> dict[str, Any]:
    return {**notice.details, "type": notice.kind, "notice": notice_payload(notice, read=False)}
