"""Carrying out an amendment: the latest game extends the current edition, and anything else writes a new one."""

from collections.abc import Sequence
from copy import copy

from django.db import models

from clubs.ladders import chunks, selectors, storage
from clubs.ladders.book import Book, Played
from clubs.ladders.models import Game, Ladder, Player, Rating, Revision, StepBlock
from clubs.ladders.services import lock_players
from clubs.revisions.amendments import Amendment
from clubs.revisions.leases import Lease
from wordgame.core.database import insert_rows, update_rows
from wordgame.core.refusals import Code, Refusal

GAMES_PER_REPORT = 10_000


def is_latest_game(ladder: Ladder, revision: Revision) -> bool:
    if revision.kind != Revision.Kind.ADD:
        return False
    return ladder.last_played is None or bool(revision.after["played"] >= ladder.last_played)


def extend(lease: Lease, game: Played) -> None:
    """Reads and writes only this game's players, however long the ladder is."""
    ladder = lease.ladder
    starts = {player.pk: player.start for player in Player.objects.filter(pk__in=game.players)}
    book = Book(ladder.system, ladder.start_rating, starts)
    book.records, book.steps = storage.records(ladder, game.players), storage.steps(ladder, [game.number])
    book.enter(game)
    with lease.writing():
        storage.ratings(ladder).filter(player__in=game.players).delete()
        storage.blocks(ladder, [game.number]).delete()
        insert_rows(Rating, storage.RATING_COLUMNS, storage.rating_rows(ladder, book.records))
        insert_rows(StepBlock, storage.BLOCK_COLUMNS, storage.block_rows(ladder, book.steps))
        insert_rows(Game, storage.GAME_COLUMNS, _game_rows(lease, [game]))
        lease.held().update(
            last_number=game.number,
            last_played=game.played,
            game_count=ladder.game_count + 1,
            table_count=ladder.table_count + (len(game.players) > 2),
        )
        _finish(lease)


def rewrite(lease: Lease, amendment: Amendment) -> None:
    """Rates every game from the start, writes the result out of sight, and shows it in one short transaction."""
    draft = copy(lease.ladder)
    draft.edition += 1
    for name, value in amendment.settings.items():
        setattr(draft, name, value)
    games = _amended(lease.ladder, amendment)
    starts = {player.pk: player.start for player in draft.players.all()} | amendment.starts
    book = Book(draft.system, draft.start_rating, starts)
    for done, some in chunks.pieces(games, GAMES_PER_REPORT):
        if done:
            lease.report(20 + 30 * done)
        for game in some:
            book.enter(game)

    _stage(lease, Game, storage.GAME_COLUMNS, _game_rows(lease, amendment.added), percents=(50, 90))
    _stage(lease, Rating, storage.RATING_COLUMNS, storage.rating_rows(draft, book.records), percents=(90, 95))
    _stage(lease, StepBlock, storage.BLOCK_COLUMNS, storage.block_rows(draft, book.steps), percents=(95, 100))
    with lease.writing():
        _store_facts(lease.ladder, amendment)
        lease.held().update(
            **amendment.settings,
            edition=draft.edition,
            last_number=draft.last_number + len(amendment.added),
            last_played=games[-1].played if games else None,
            game_count=len(games),
            table_count=sum(len(game.players) > 2 for game in games),
        )
        _finish(lease)


def discard_draft(lease: Lease) -> None:
    """Removes what a failed or interrupted attempt wrote."""
    ladder = lease.ladder
    unseen = Game.objects.filter(ladder=ladder, number__gt=ladder.last_number)
    chunks.delete(unseen, chunks.GAMES_AT_ONCE, lease.writing)
    for model in (Rating, StepBlock):
        drafted = model.objects.filter(ladder=ladder, edition__gt=ladder.edition)
        chunks.delete(drafted, chunks.RECORDS_AT_ONCE, lease.writing)


def discard_up_to(ladder: Ladder, edition: int) -> None:
    for model in (Rating, StepBlock):
        chunks.delete(model.objects.filter(ladder=ladder, edition__lte=edition), chunks.RECORDS_AT_ONCE)


def _amended(ladder: Ladder, amendment: Amendment) -> list[Played]:
    replacements = [amendment.replaced] if amendment.replaced else []
    gone = {amendment.removed, *(game.number for game in replacements)}
    kept = [game for game in selectors.merged_history(ladder) if game.number not in gone]
    games = selectors.unaliased(sorted([*kept, *replacements, *amendment.added]), amendment.merged)
    if amendment.merged and (both := next((g for g in games if len(set(g.players)) < len(g.players)), None)):
        raise Refusal(Code.INVALID, f"Those two players met in game {both.number}, so they can't be one person.")
    return games


def _game_rows(lease: Lease, games: Sequence[Played]) -> list[tuple[object, ...]]:
    match = lease.revision.after.get("match", "")
    return [(lease.ladder.pk, match, *storage.game_values(game)) for game in games]


def _stage(
    lease: Lease,
    model: type[models.Model],
    columns: tuple[str, ...],
    rows: Sequence[Sequence[object]],
    *,
    percents: tuple[int, int],
) -> None:
    first, last = percents
    for done, some in chunks.pieces(rows, chunks.GAMES_AT_ONCE if model is Game else chunks.RECORDS_AT_ONCE):
        with lease.writing(first + (last - first) * done):
            insert_rows(model, columns, some)


def _store_facts(ladder: Ladder, amendment: Amendment) -> None:
    lock_players(ladder)
    if amendment.removed:
        storage.games(ladder).filter(number=amendment.removed).delete()
    if game := amendment.replaced:
        fields = dict(zip(storage.GAME_FIELDS, storage.game_values(game), strict=True))
        storage.games(ladder).filter(number=game.number).update(**fields)
    for _, starts in chunks.pieces([(pk, *start) for pk, start in amendment.starts.items()], chunks.GAMES_AT_ONCE):
        update_rows(Player, ("start_rating", "start_games", "start_peak"), starts)
    amendment.also()


def _finish(lease: Lease) -> None:
    lease.revision.status, lease.revision.percent = Revision.Status.DONE, 100
    lease.revision.save()
    lease.release()
