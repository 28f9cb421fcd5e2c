"""An organiser's corrections. Each returns its revision, which on a long ladder is still waiting."""

from collections.abc import Sequence
from datetime import date, time
from typing import Any

from django.db import transaction

from clubs.files import Start
from clubs.ladders import selectors, times
from clubs.ladders import services as ladders
from clubs.ladders.models import Ladder, Player, Revision
from clubs.membership.models import Role
from clubs.membership.selectors import Access
from clubs.revisions import queue
from clubs.systems import SYSTEMS
from wordgame.core.refusals import Code, Refusal, invalid

Kind = Revision.Kind
MAX_WAITING = 50
# A phone's clock may be a little ahead of the server's.
LEEWAY_SECONDS = 600


def typed_entry(
    *,
    access: Access,
    ladder: Ladder,
    seats: Sequence[dict[str, Any]],
    day: date | None,
    clock: time | None,
    usual: int | None = None,
) -> dict[str, Any]:
    """A typed game, as a revision keeps it. It is dated `usual`, or now, unless told another day or a time."""
    SYSTEMS[ladder.system].check_seats(len(seats))
    now = times.now(access.club.time_zone)
    played = now if usual is None else usual
    usual_day = times.as_moment(played).date()
    if clock is not None or day not in (None, usual_day):
        played = times.from_day(day or usual_day, clock)
    if played > now + LEEWAY_SECONDS and played != usual:
        raise invalid("date", f"That is in the future, by the club's clocks ({access.club.time_zone}).")
    players = ladders.seat(access=access, ladder=ladder, seats=seats)
    return {"played": played, "players": [each.pk for each in players], "scores": [each["score"] for each in seats]}


def edit_game(
    *,
    access: Access,
    ladder: Ladder,
    number: int,
    seats: Sequence[dict[str, Any]],
    day: date | None = None,
    clock: time | None = None,
) -> Revision:
    access.require(Role.ORGANISER)
    with transaction.atomic():
        usual = selectors.game(ladder, number).played
        after = typed_entry(access=access, ladder=ladder, seats=seats, day=day, clock=clock, usual=usual)
        revision = _enqueue(access, ladder, Kind.EDIT, game=number, after=after)
    return _attempt(revision)


def delete_game(*, access: Access, ladder: Ladder, number: int) -> Revision:
    return _attempt(_enqueue(access, ladder, Kind.DELETE, game=selectors.game(ladder, number).number))


def change_settings(*, access: Access, ladder: Ladder, **settings: Any) -> Revision | None:
    """Takes `system` and `start_rating`."""
    access.require(Role.ORGANISER)
    pending = queue.waiting().filter(ladder=ladder, kind=Kind.SETTINGS).exists()
    changed = {name: value for name, value in settings.items() if pending or getattr(ladder, name) != value}
    return _attempt(_enqueue(access, ladder, Kind.SETTINGS, after=changed)) if changed else None


def set_start(*, access: Access, ladder: Ladder, player: Player, start: Start) -> Revision | None:
    access.require(Role.ORGANISER)
    if start == player.start and not queue.waiting().filter(ladder=ladder, player=player).exists():
        return None
    return _attempt(_enqueue(access, ladder, Kind.START, player=player, after=start._asdict()))


def merge(*, access: Access, ladder: Ladder, player: Player, into: Player) -> Revision:
    access.require(Role.ORGANISER)
    if player == into:
        raise invalid("into", "Choose another player to merge them into.")
    return _attempt(_enqueue(access, ladder, Kind.MERGE, player=player, after={"into": into.pk}))


def remove_player(*, access: Access, ladder: Ladder, player: Player) -> Revision:
    return _attempt(_enqueue(access, ladder, Kind.REMOVE, player=player))


def hurry(revision: Revision) -> Revision:
    """Applies it now if that is quick. Call it after the transaction that made it."""
    queue.work_on(revision.ladder_id, quick=True)
    revision.refresh_from_db()
    return revision


def check_backlog(ladder: Ladder) -> None:
    if queue.waiting().filter(ladder=ladder).count() >= MAX_WAITING:
        raise Refusal(Code.NOT_ALLOWED_NOW, "This ladder is still catching up with earlier changes. Try again shortly.")


def _enqueue(access: Access, ladder: Ladder, kind: Revision.Kind, **fields: Any) -> Revision:
    by = access.require(Role.ORGANISER)
    check_backlog(ladder)
    return Revision.objects.create(ladder=ladder, by=by, kind=kind, **fields)


def _attempt(revision: Revision) -> Revision:
    """A refusal that the caller hears of at once needs no place on record."""
    if hurry(revision).status == Revision.Status.FAILED:
        revision.delete()
        raise Refusal(Code.INVALID, revision.error)
    return revision
