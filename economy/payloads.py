from datetime import datetime
from typing import TypedDict

from economy.models import Entry


class EntryPayload(TypedDict):
    at: datetime
    label: str
    coins: int
    xp: int
    balance: int


def entry_payload(entry: Entry) -> EntryPayload:
    return {
        "at": entry.created_at,
        "label": entry.label,
        "coins": entry.coins,
        "xp": entry.xp,
        "balance": entry.balance,
    }
