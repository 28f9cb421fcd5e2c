"""Each ladder's standings against its games, rated again from the first."""

from collections.abc import Iterator

from clubs.ladders import selectors, storage
from clubs.ladders.book import Book
from clubs.ladders.models import Ladder, StepBlock
from wordgame.operations.audit.comparing import UNREADABLE, compare
from wordgame.operations.snapshots import BATCH


def differences() -> Iterator[str]:
    for ladder in Ladder.objects.filter(deleted=False, club__deleted=False).order_by("pk").iterator(BATCH):
        try:
            yield from _ladder(ladder)
        except UNREADABLE:
            yield f"Ladder {ladder.pk}: its games or standings can't be read."


def _ladder(ladder: Ladder) -> Iterator[str]:
    """Holds one ladder in memory, as any correction to it does."""
    subject, games = f"Ladder {ladder.pk}", selectors.merged_history(ladder)
    starts = {player.pk: player.start for player in ladder.players.all()}
    book = Book(ladder.system, ladder.start_rating, starts)
    for game in games:
        book.enter(game)
    tables = sum(len(game.players) > 2 for game in games)
    yield from compare(subject, ladder, game_count=len(games), table_count=tables)

    stored = storage.records(ladder, starts)
    for player in sorted({*stored, *book.records}):
        pair = [
            storage.rating_rows(ladder, {player: each[player]}) for each in (stored, book.records) if player in each
        ]
        if len(pair) < 2 or pair[0] != pair[1]:
            yield f"{subject}, player {player}: the standing is not the one that the games lead to."
    blocks = StepBlock.objects.filter(ladder=ladder, edition=ladder.edition).values_list("block", flat=True)
    steps = storage.steps(ladder, [block * StepBlock.SIZE for block in blocks])
    for number in sorted({*steps, *book.steps}):
        if list(map(tuple, steps.get(number, []))) != book.steps.get(number):
            yield f"{subject}, game {number}: its rating changes are not the ones that the games lead to."
