from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from accounts import online
from accounts.models import User
from accounts.notices import selectors
from accounts.notices.frames import NoticesReadFrame, notice_frame
from accounts.notices.models import Notice, Subscription
from accounts.services import require_account
from accounts.social.selectors import blocked_pairs
from wordgame.core.database import insert_models
from wordgame.core.ids import new_id

# Someone who is on the site reads the notice first, and gets no e-mail.
MAIL_DELAY = timedelta(minutes=1)
KEPT = timedelta(days=30)
_REPLACED = ("public_id", "sender_id", "version", "kind", "text", "url", "details", "created_at", "opened", "mail_at")
_OR_REPLACE = "ON CONFLICT (user_id, topic) DO UPDATE SET " + ",".join(f"{name}=excluded.{name}" for name in _REPLACED)


class Draft(NamedTuple):
    to: int  # a user id
    kind: str  # also the `type` of its frame
    text: str  # a sentence; without one, the frame is sent and nothing is kept
    url: str = ""
    details: Mapping[str, Any] = {}  # JSON, also merged into the frame
    topic: str = ""  # replaces the player's earlier notice on this topic
    version: int = 0
    sender: int | None = None  # a user id; the notice is dropped if the recipient blocks them
    mail: bool = False  # worth an e-mail, to a player who has asked for them


def notify(drafts: Iterable[Draft]) -> None:
    """Keeps the notices, and sends their frames once the transaction commits.

    One query if any draft has a text, and one if any has a sender.
    """
    welcome = _without_blocked(list(drafts))
    kept = {(notice.user_id, notice.topic): notice for notice in (_notice(draft) for draft in welcome if draft.text)}
    in_lock_order = [kept[key] for key in sorted(kept)]
    insert_models(in_lock_order, _OR_REPLACE)
    online.tell(
        [
            *((draft.to, {**draft.details, "type": draft.kind}) for draft in welcome if not draft.text),
            *((notice.user_id, notice_frame(notice)) for notice in kept.values()),
        ]
    )


def mark_read(*, player: User, ids: Collection[str] | None = None) -> None:
    """Without `ids`, the whole inbox."""
    notices = selectors.inbox(player).filter(opened=False)
    if (notices if ids is None else notices.filter(public_id__in=ids)).update(opened=True, mail_at=None):
        online.tell([(player.pk, NoticesReadFrame(type="notices_read"))])


def choose_email(*, player: User, wanted: bool) -> None:
    if wanted:
        require_account(player, to="get notices by e-mail")
        Subscription.objects.get_or_create(user=player)
    else:
        Subscription.objects.filter(user=player).delete()


def clear_old_notices() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEPT).delete()


def _without_blocked(drafts: list[Draft]) -> list[Draft]:
    involved = {user_id for draft in drafts if draft.sender for user_id in (draft.to, draft.sender)}
    blocks = blocked_pairs(involved)
    return [draft for draft in drafts if (draft.to, draft.sender) not in blocks]


def _notice(draft: Draft) -> Notice:
    now = timezone.now()
    return Notice(
        user_id=draft.to,
        sender_id=draft.sender,
        topic=draft.topic or new_id(),
        version=draft.version,
        kind=draft.kind,
        text=draft.text,
        url=draft.url,
        details=dict(draft.details),
        created_at=now,
        mail_at=now + MAIL_DELAY if draft.mail else None,
    )
