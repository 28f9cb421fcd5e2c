"""Applies each ladder's revisions one at a time, oldest first, on whichever server gets there."""

import logging
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from clubs.ladders.models import Ladder, Revision
from clubs.revisions import editions, leases
from clubs.revisions.amendments import PLANNERS
from clubs.revisions.leases import Lease, Lost
from wordgame.core.database import OUTAGES
from wordgame.core.ids import new_id
from wordgame.core.refusals import Code, Refusal

logger = logging.getLogger(__name__)

# Up to this many games are rated again while the request waits; more are left to the worker process.
QUICK_GAMES = 1500
IMPORT_ATTEMPTS = 3


def waiting() -> QuerySet[Revision]:
    return Revision.objects.filter(status=Revision.Status.WAITING)


def work_on_all(*, quick: bool) -> bool:
    """Whether any revision was passed over as too long to be `quick`."""
    ladders = Ladder.objects.filter(leases.free(), pk__in=waiting().values("ladder"))
    return sum(work_on(pk, quick=quick) for pk in ladders.values_list("pk", flat=True)) > 0


def work_on(ladder_id: int, *, quick: bool) -> bool:
    while revision := _next(ladder_id):
        if quick and not _is_quick(revision):
            return True
        lease = _claim(revision)
        if lease is None:
            break
        try:
            _apply(lease)
        except Lost:
            break
        except OUTAGES:
            with suppress(*OUTAGES):
                lease.release()
            raise
    return False


def _next(ladder_id: int) -> Revision | None:
    # One that was interrupted goes first, to clear its draft: on PostgreSQL an older one can be committed after it.
    return waiting().filter(ladder=ladder_id).select_related("ladder__club").order_by("-attempts", "pk").first()


def _is_quick(revision: Revision) -> bool:
    size = revision.ladder.game_count + revision.after.get("rows", 0)
    return size <= QUICK_GAMES or editions.is_latest_game(revision.ladder, revision)


@transaction.atomic
def _claim(seen: Revision) -> Lease | None:
    token = new_id()
    ladder = Ladder.objects.filter(pk=seen.ladder_id)
    if not ladder.filter(leases.free()).update(lease=token, leased_until=timezone.now() + leases.LEASE):
        return None
    revision = _next(seen.ladder_id)
    if revision is None or revision.pk != seen.pk:
        ladder.update(lease="", leased_until=None)
        return None
    revision.attempts += 1
    revision.save(update_fields=["attempts"])
    return Lease(revision.ladder, revision, token)


def _apply(lease: Lease) -> None:
    ladder, revision = lease.ladder, lease.revision
    try:
        if revision.attempts > 1:
            editions.discard_draft(lease)
        if revision.kind == Revision.Kind.IMPORT and revision.attempts > IMPORT_ATTEMPTS:
            raise Refusal(Code.INVALID, "The import was interrupted again and again. Try a smaller file.")
        amendment = PLANNERS[revision.kind](lease)
        if editions.is_latest_game(ladder, revision):
            editions.extend(lease, *amendment.added)
            return
        editions.rewrite(lease, amendment)
    except (Lost, *OUTAGES):
        raise
    except Refusal as refusal:
        _fail(lease, refusal.detail)
    except Exception:
        # Left waiting, it would hold up every later game of this ladder.
        logger.exception("Revision %s could not be applied", revision.public_id)
        _fail(lease, "Something went wrong on the server, and nothing was changed.")
    else:
        editions.discard_up_to(ladder, ladder.edition)


def _fail(lease: Lease, error: str) -> None:
    editions.discard_draft(lease)
    with lease.writing():
        Revision.objects.filter(pk=lease.revision.pk).update(status=Revision.Status.FAILED, error=error)
        lease.release()
