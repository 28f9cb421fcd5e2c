from typing import Literal, TypedDict, cast

from accounts.sanctions.models import Sanction

Kind = Literal["warning", "rename", "bar", "suspension"]


class SanctionPayload(TypedDict):
    id: str
    kind: Kind
    reason: str
    created_at: str
    expires_at: str | None
    in_force: bool
    lifted: bool


def sanction_payload(sanction: Sanction) -> SanctionPayload:
    return {
        "id": sanction.public_id,
        "kind": cast(Kind, sanction.kind),
        "reason": sanction.reason,
        "created_at": sanction.created_at.isoformat(),
        "expires_at": sanction.expires_at.isoformat() if sanction.expires_at else None,
        "in_force": sanction.in_force,
        "lifted": sanction.lifted,
    }
