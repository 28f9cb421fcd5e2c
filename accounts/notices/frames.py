"""How a notice looks in the API and on `/ws/v1/me`."""

from typing import Annotated, Any, Literal, TypedDict

from accounts.instants import Instant, instant
from accounts.notices.models import Notice


class NoticePayload(TypedDict):
    id: str
    kind: str
    text: str
    url: str | None
    details: dict[str, Any]
    created_at: Instant
    read: bool


class NoticeFrame(TypedDict):
    """Any other new notice, such as a moderator's. Its `details` stand beside these fields too."""

    type: Annotated[str, "The notice's `kind`."]
    notice: NoticePayload


class NoticesReadFrame(TypedDict):
    """You read some notices, perhaps on another device."""

    type: Literal["notices_read"]


def notice_payload(notice: Notice, *, read: bool) -> NoticePayload:
    return {
        "id": notice.public_id,
        "kind": notice.kind,
        "text": notice.text,
        "url": notice.url or None,
        "details": notice.details,
        "created_at": instant(notice.created_at),
        "read": read,
    }


def notice_frame(notice: Notice) -> dict[str, Any]:
    return {**notice.details, **NoticeFrame(type=notice.kind, notice=notice_payload(notice, read=False))}
