"""The clubs' timed work. Long jobs go to a process of their own, since a busy thread would slow every live match."""

import os
import subprocess
import sys

from django.db.models import Q

from clubs.imports import services as imports
from clubs.imports.models import Part
from clubs.ladders import chunks
from clubs.ladders.models import Game, Ladder
from clubs.membership.models import Club
from clubs.revisions import editions, queue
from wordgame.core import cores

_worker: subprocess.Popen[bytes] | None = None


def work(*, quick: bool) -> bool:
    """Whether anything was passed over as too long."""
    unread = imports.read_uploads(quick_games=queue.QUICK_GAMES if quick else None)
    return queue.work_on_all(quick=quick) or unread


def tend_ladders() -> None:
    global _worker
    idle = _worker is None or _worker.poll() is not None
    if work(quick=True) and idle:
        _worker = subprocess.Popen([sys.executable, "-m", "django", "work_for_clubs", str(os.getpid())])
        cores.release(_worker.pid)


def clear_away() -> None:
    """Removes old files, and what has been deleted, without a long transaction."""
    imports.clear_old_files()
    deleted = Ladder.objects.filter(Q(deleted=True) | Q(club__deleted=True))
    for ladder in deleted.exclude(pk__in=queue.waiting().values("ladder")):
        chunks.delete(Game.objects.filter(ladder=ladder), chunks.GAMES_AT_ONCE)
        chunks.delete(Part.objects.filter(upload__ladder=ladder), 1)
        editions.discard_up_to(ladder, ladder.edition)
        for rows in (ladder.results, ladder.matches, ladder.revisions, ladder.players):
            chunks.delete(rows.all(), chunks.GAMES_AT_ONCE)
        ladder.delete()
    Club.objects.filter(deleted=True, ladders=None).delete()
