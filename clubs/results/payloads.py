from collections.abc import Sequence

from clubs.ladders.payloads import EntryPayload, entry_payload
from clubs.ladders.selectors import resolved
from clubs.membership.selectors import Access
from clubs.results import services
from clubs.results.models import Result
from clubs.revisions.payloads import RevisionPayload, revision_payload


class ClubResultPayload(EntryPayload):
    id: str
    status: str
    reporter: str | None
    can_confirm: bool
    revision: RevisionPayload | None


def result_payloads(access: Access, results: Sequence[Result]) -> list[ClubResultPayload]:
    players = resolved(pk for result in results for pk in result.entry["players"])
    return [
        {
            **entry_payload(result.entry, players),
            "id": result.public_id,
            "status": result.status,
            "reporter": result.reporter.name if result.reporter else None,
            "can_confirm": result.status == Result.Status.WAITING and services.may_confirm(access, result, players),
            "revision": revision_payload(result.revision) if result.revision else None,
        }
        for result in results
    ]


def result_payload(access: Access, result: Result) -> ClubResultPayload:
    return result_payloads(access, [result])[0]
