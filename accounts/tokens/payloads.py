from datetime import date, datetime
from typing import Annotated, TypedDict

from accounts.models import Session
from accounts.sessions import DEVICE_KEY, LIFETIME, SIGNED_IN_KEY, SessionStore, token_id


class TokenPayload(TypedDict):
    """An app's token or a browser's cookie. The token itself is never shown again."""

    id: str
    current: Annotated[bool, "It is the one that made this request."]
    device: Annotated[str, "The `User-Agent` that signed in."]
    signed_in_at: datetime | None
    used_on: Annotated[date, "When it was last used, to within a day."]


def token_payload(session: Session, *, current: str | None) -> TokenPayload:
    data = SessionStore().decode(session.session_data)
    return {
        "id": token_id(session.pk),
        "current": session.pk == current,
        "device": data.get(DEVICE_KEY, ""),
        "signed_in_at": datetime.fromisoformat(data[SIGNED_IN_KEY]) if SIGNED_IN_KEY in data else None,
        "used_on": (session.expire_date - LIFETIME).date(),
    }
