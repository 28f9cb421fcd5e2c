from typing import Literal, TypedDict, cast

from accounts.instants import Instant, instant
from accounts.sanctions.models import Sanction

Kind = Literal["warning", "rename", "bar", "suspension"]


class SanctionPayload(TypedDict):
    id: str
    kind: Kind
    reason: str
    created_at: Instant
    expires_at: Instant | None
    in_force: bool
    lifted: bool


def sanction_payload(sanction: Sanction) -> SanctionPayload:
    return {
        "id": sanction.public_id,
        "kind": cast(Kind, sanction.kind),
        "reason": sanction.reason,
        "created_at": instant(sanction.created_at),
        "expires_at": instant(sanction.expires_at) if sanction.expires_at else None,
        "in_force": sanction.in_force,
        "lifted": sanction.lifted,
    }
