"""Results that are typed in."""

from collections.abc import Mapping, Sequence
from datetime import date, time
from typing import Any

from django.db import transaction

from accounts.notices.services import Draft, notify
from clubs.ladders import times
from clubs.ladders.models import Ladder, Player, Revision
from clubs.ladders.selectors import resolved
from clubs.ladders.services import lock_players
from clubs.membership.models import Role
from clubs.membership.selectors import Access
from clubs.results.models import Result
from clubs.revisions import services as revisions
from clubs.systems import SYSTEMS
from wordgame.core.refusals import Code, Refusal, invalid

DAYS_BACK = 7
MAX_WAITING = 20


def report(
    *,
    access: Access,
    ladder: Ladder,
    seats: Sequence[dict[str, Any]],
    day: date | None = None,
    clock: time | None = None,
) -> Result:
    """An organiser's result counts at once. A member's is a recent game of their own, and waits."""
    reporter = access.require(Role.MEMBER)
    with transaction.atomic():
        entry = revisions.typed_entry(access=access, ladder=ladder, seats=seats, day=day, clock=clock)
        result = Result.objects.create(ladder=ladder, reporter=reporter, entry=entry)
        if access.has(Role.ORGANISER):
            _accept(access, result)
        else:
            _check_members_entry(access, result)
            _ask_for_confirmation(access, result)
    return _hurried(result)


def confirm(*, access: Access, ladder: Ladder, result_id: str) -> Result:
    access.require(Role.MEMBER)
    with transaction.atomic():
        result = _locked(ladder, result_id, wanted=Result.Status.CONFIRMED)
        if not may_confirm(access, result, resolved(result.entry["players"])):
            raise Refusal(Code.FORBIDDEN, "An opponent or an organiser has to confirm this result.")
        if result.status == Result.Status.WAITING:
            _accept(access, result)
    return _hurried(result)


@transaction.atomic
def reject(*, access: Access, ladder: Ladder, result_id: str) -> Result:
    """Also how its reporter withdraws it."""
    user = access.require(Role.MEMBER)
    result = _locked(ladder, result_id, wanted=Result.Status.REJECTED)
    if result.reporter_id != user.pk and not may_confirm(access, result, resolved(result.entry["players"])):
        raise Refusal(Code.FORBIDDEN, "Only its players or an organiser can reject this result.")
    if result.status == Result.Status.WAITING:
        result.status, result.decider = Result.Status.REJECTED, user
        result.save()
    return result


def may_confirm(access: Access, result: Result, players: Mapping[int, Player]) -> bool:
    user_id = access.require(Role.MEMBER).pk
    played = any(players[pk].user_id == user_id for pk in result.entry["players"])
    return access.has(Role.ORGANISER) or (played and user_id != result.reporter_id)


def _check_members_entry(access: Access, result: Result) -> None:
    seated = {player.user_id for player in resolved(result.entry["players"]).values()}
    if result.reporter_id not in seated:
        raise Refusal(Code.FORBIDDEN, "Members report their own games. An organiser can enter anyone's.")
    if times.now(access.club.time_zone) // times.DAY - result.entry["played"] // times.DAY > DAYS_BACK:
        raise invalid("date", f"Only an organiser can enter a game from more than {DAYS_BACK} days ago.")
    if result.ladder.results.filter(reporter=result.reporter, status=Result.Status.WAITING).count() > MAX_WAITING:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{MAX_WAITING} of your results are already waiting to be confirmed.")


def _ask_for_confirmation(access: Access, result: Result) -> None:
    """Tells the opponents or, if none of them is a member, the organisers."""
    reporter, ladder = access.require(Role.MEMBER), result.ladder
    others = access.club.memberships.exclude(user=reporter).values_list("user", flat=True)
    seated = [player.user_id for player in resolved(result.entry["players"]).values() if player.user_id]
    asked = list(others.filter(user__in=seated)) or others.exclude(role=Role.MEMBER)
    text, url = (
        f"{reporter.name} reported a result on {ladder.name}. Is it right?",
        f"/clubs/ladders/{ladder.public_id}",
    )
    details = {"ladder": ladder.public_id, "result": result.public_id}
    notify(Draft(to, "club_result", text, url, details, sender=reporter.pk, mail=True) for to in asked)


def _locked(ladder: Ladder, result_id: str, *, wanted: Result.Status) -> Result:
    lock_players(ladder)
    result = ladder.results.filter(public_id=result_id).first()
    if result is None:
        raise Refusal(Code.NOT_FOUND, "There is no such result.")
    if result.status not in (Result.Status.WAITING, wanted):
        raise Refusal(Code.NOT_ALLOWED_NOW, f"This result has already been {result.status}.")
    return result


def _accept(access: Access, result: Result) -> None:
    SYSTEMS[result.ladder.system].check_seats(len(result.entry["players"]))
    revisions.check_backlog(result.ladder)
    after = result.entry | ({} if result.reporter == access.user else {"reporter": result.reporter_id})
    result.revision = result.ladder.revisions.create(by=access.user, kind=Revision.Kind.ADD, after=after)
    result.status, result.decider = Result.Status.CONFIRMED, access.user
    result.save()


def _hurried(result: Result) -> Result:
    if result.revision:
        revisions.hurry(result.revision)
    return result
