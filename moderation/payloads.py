from datetime import datetime
from typing import Literal, TypedDict, cast

from moderation.models import Report, Suggestion

Status = Literal["open", "upheld", "dismissed"]


class ReportPayload(TypedDict):
    id: str
    player: str | None
    match: str | None
    reason: str
    details: str
    status: Status
    created_at: datetime


class SuggestionPayload(TypedDict):
    id: str
    word: str
    kind: str
    status: Status


def report_payload(report: Report) -> ReportPayload:
    return {
        "id": report.public_id,
        "player": report.player.name if report.player else None,
        "match": report.match.public_id if report.match else None,
        "reason": report.reason,
        "details": report.details,
        "status": cast(Status, report.status),
        "created_at": report.created_at,
    }


def suggestion_payload(suggestion: Suggestion) -> SuggestionPayload:
    status = cast(Status, suggestion.status)
    return {"id": suggestion.public_id, "word": suggestion.word, "kind": suggestion.kind, "status": status}
