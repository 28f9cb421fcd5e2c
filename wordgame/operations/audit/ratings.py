"""Each rating, peak and count of games against the player's ledger in that pool."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from accounts.models import User
from matches.ratings.models import Rating, RatingEntry
from matches.rules import elo
from wordgame.operations.audit.comparing import compare
from wordgame.operations.snapshots import BATCH, batches


def differences() -> Iterator[str]:
    for players in batches(User.objects.values_list("pk", flat=True)):
        stored = {(rating.user_id, rating.pool): rating for rating in Rating.objects.filter(user__in=players)}
        entries = RatingEntry.objects.filter(user__in=players).order_by("user", "pool", "pk").iterator(BATCH)
        for key, ledger in groupby(entries, lambda entry: (entry.user_id, entry.pool)):
            yield from _ledger(*key, ledger, stored.pop(key, None))
        for key, rating in stored.items():
            yield from _ledger(*key, [], rating)


def _ledger(player: int, pool: str, entries: Iterable[RatingEntry], stored: Rating | None) -> Iterator[str]:
    rating = peak = previous = elo.START
    games = 0
    for entry in entries:
        yield from compare(f"Rating row {entry.pk}", entry, before=previous)
        if entry.kind == RatingEntry.Kind.GAME:
            k = elo.PROVISIONAL_K if elo.is_provisional(games) else elo.ESTABLISHED_K
            yield from compare(f"Rating row {entry.pk}", entry, k=k)
        previous = entry.after
        rating += entry.change
        peak = max(peak, rating)
        games += (entry.kind == RatingEntry.Kind.GAME) - (entry.kind == RatingEntry.Kind.VOID)
    subject = f"Player {player} in {pool}"
    if stored:
        yield from compare(subject, stored, rating=rating, peak=peak, games=games)
    else:
        yield f"{subject}: there is a ledger, but no rating."
