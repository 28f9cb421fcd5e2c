import logging
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.files import MAX_BYTES, Problem, Reading, name_key
from clubs.files.limits import MEGABYTE, too_large
from clubs.imports import previews
from clubs.imports.models import Part, Upload
from clubs.ladders import chunks
from clubs.ladders.book import Played
from clubs.ladders.models import Ladder, Player, Revision
from clubs.ladders.services import lock_players
from clubs.membership.models import Role
from clubs.membership.selectors import Access
from clubs.revisions.amendments import PLANNERS, Amendment
from clubs.revisions.leases import LEASE, Lease
from clubs.revisions.services import check_backlog
from wordgame.core.database import OUTAGES
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code, Refusal

logger = logging.getLogger(__name__)

UPLOADS = Limit("uploads", 30, 3600)
QUICK_BYTES = 40_000
KEPT_FOR = timedelta(days=1)
PLAYERS_AT_ONCE = 500


def upload(*, access: Access, ladder: Ladder, name: str, data: bytes) -> Upload:
    by = access.require(Role.ORGANISER)
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES // MEGABYTE, "MB")
    UPLOADS.spend(by.pk)
    stored = Upload.objects.create(ladder=ladder, by=by, name=name[-100:], size=len(data))
    for start in range(0, len(data), Part.SIZE):
        with chunks.turn():
            stored.parts.create(data=data[start : start + Part.SIZE])
    stored.read_at = timezone.now()
    stored.save(update_fields=["read_at"])
    return stored


def find(*, access: Access, ladder: Ladder, upload_id: str) -> Upload:
    access.require(Role.ORGANISER)
    found = ladder.uploads.select_related("revision").filter(public_id=upload_id).first()
    if found is None:
        raise Refusal(Code.NOT_FOUND, "There is no such import. A file that isn't imported is kept for a day.")
    return found


@transaction.atomic
def correct(*, access: Access, ladder: Ladder, upload_id: str, **options: Any) -> Upload:
    """Reads it again. Another sheet has other columns, so choosing one forgets the earlier corrections."""
    lock_players(ladder)
    found = find(access=access, ladder=ladder, upload_id=upload_id)
    if _is_committed(found):
        raise Refusal(Code.NOT_ALLOWED_NOW, "This file has already been imported.")
    found.options = options if "sheet" in options else found.options | options
    found.version, found.read_at, found.revision = found.version + 1, timezone.now(), None
    found.save()
    return found


@transaction.atomic
def commit(*, access: Access, ladder: Ladder, upload_id: str, repeats: str = "refuse") -> Upload:
    lock_players(ladder)
    found = find(access=access, ladder=ladder, upload_id=upload_id)
    if _is_committed(found):
        return found
    if found.read_at or found.preview is None:
        raise Refusal(Code.NOT_ALLOWED_NOW, "The file is still being read.")
    if problems := found.preview["problems"]:
        raise Refusal(Code.INVALID, str(Problem(**problems[0])))
    _check_repeats(repeats, found.preview["imported_before"], found.preview["repeats"])
    check_backlog(ladder)
    games = found.preview["games"]
    after = {"file": found.name, "games": games, "rows": max(games, found.size // 50), "repeats": repeats}
    found.revision = ladder.revisions.create(by=access.user, kind=Revision.Kind.IMPORT, after=after)
    found.save(update_fields=["revision"])
    return found


def read_uploads(*, quick_games: int | None) -> bool:
    """Makes the previews that are due. With a limit, returns whether it passed any over as too long."""
    passed_over = False
    for due in Upload.objects.filter(read_at__lte=timezone.now()).select_related("ladder__club").order_by("pk"):
        same = Upload.objects.filter(pk=due.pk, version=due.version)
        if quick_games is not None and (due.size > QUICK_BYTES or due.ladder.game_count > quick_games):
            passed_over = True
        elif same.filter(read_at=due.read_at).update(read_at=timezone.now() + LEASE):
            found = _assessed(due)
            same.update(read_at=None, preview=previews.preview(found), fingerprint=found.fingerprint)
    return passed_over


def clear_old_files() -> None:
    """The record of a finished import stays, so that the same file is noticed again."""
    old = Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).exclude(revision__status="waiting")
    chunks.delete(Part.objects.filter(upload__in=old), 1)
    old.exclude(revision__status=Revision.Status.DONE).delete()


def _assessed(due: Upload) -> previews.Assessment:
    try:
        return previews.assess(due, due.ladder)
    except OUTAGES:
        raise
    except Exception:
        logger.exception("Upload %s could not be read", due.public_id)
        problem = Problem(None, "The file could not be read. Save it as CSV UTF-8 and try again.")
        return previews.Assessment(Reading(), [problem], {}, [], set(), "", False)


def _is_committed(found: Upload) -> bool:
    return found.revision is not None and found.revision.status != Revision.Status.FAILED


def _check_repeats(choice: str, imported_before: bool, repeats: int) -> None:
    if choice == "refuse" and (imported_before or repeats):
        cause = (
            "This file has been imported before" if imported_before else f"The ladder has {repeats:,} of these games"
        )
        raise Refusal(Code.NOT_ALLOWED_NOW, f"{cause}. Choose whether to skip the repeats or add them again.")


def _plan(lease: Lease) -> Amendment:
    """Checks everything again: the ladder may have changed since the preview."""
    ladder, revision = lease.ladder, lease.revision
    lease.report(2)
    found = previews.assess(revision.uploads.get(), ladder)
    if found.problems:
        raise Refusal(Code.INVALID, str(found.problems[0]))
    _check_repeats(revision.after["repeats"], found.imported_before, len(found.repeats))
    lease.report(15)

    keys = {name: name_key(name) for name in found.reading.names if name not in found.known}
    for _, names in chunks.pieces(list(keys), PLAYERS_AT_ONCE):
        hidden = [Player(ladder=ladder, name=name, key=keys[name], listed=False) for name in names]
        with lease.writing():
            Player.objects.bulk_create(hidden, ignore_conflicts=True)
    by_key = dict(ladder.players.values_list("key", "pk"))
    new = {name: by_key[key] for name, key in keys.items()}
    players = found.known | new

    skipped = found.repeats if revision.after["repeats"] == "skip" else set()
    kept = (
        pair for index, pair in enumerate(zip(found.played, found.reading.games, strict=True)) if index not in skipped
    )
    added = [
        Played(played, number, [players[name] for name in game.players], game.scores)
        for number, (played, game) in enumerate(kept, ladder.last_number + 1)
    ]
    revision.after["games"] = len(added)
    return Amendment(
        added=added,
        starts={players[name]: start for name, start in found.reading.starts.items()},
        also=lambda: Player.objects.filter(pk__in=new.values()).update(listed=True),
    )


PLANNERS[Revision.Kind.IMPORT] = _plan
