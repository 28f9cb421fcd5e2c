"""What each kind of revision would do to the ladder as it stands when its turn comes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q

from clubs.files import Start
from clubs.ladders import selectors, storage
from clubs.ladders.book import Played
from clubs.ladders.models import Ladder, Player, Revision
from clubs.ladders.services import MAX_GAMES
from clubs.revisions.leases import Lease
from clubs.systems import SYSTEMS
from matches.play.models import Match
from wordgame.core.refusals import Code, Refusal

Kind = Revision.Kind


@dataclass
class Amendment:
    added: Sequence[Played] = ()  # numbered on from the ladder's last
    removed: int | None = None
    replaced: Played | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    starts: dict[int, Start] = field(default_factory=dict)
    merged: dict[int, int] = field(default_factory=dict)
    # Runs in the transaction that shows the change, and may still refuse it.
    also: Callable[[], object] = lambda: None


def entry(game: Played) -> dict[str, Any]:
    """A game as a revision or a result keeps it."""
    return {"played": game.played, "players": list(game.players), "scores": list(game.scores)}


def check_room(ladder: Ladder, games: int) -> None:
    if ladder.game_count + games > MAX_GAMES:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"A ladder can hold {MAX_GAMES:,} games. Start a new season on another.")


def _checked_game(ladder: Ladder, number: int, entered: dict[str, Any]) -> Played:
    """The system may have changed, and players may have been merged or removed, since it was entered."""
    SYSTEMS[ladder.system].check_seats(len(entered["players"]))
    now = selectors.resolved(entered["players"])
    players = [now[pk] for pk in entered["players"]]
    for player in players:
        if not player.listed:
            raise Refusal(Code.INVALID, "One of its players has been removed from the ladder.")
        if players.count(player) > 1:
            raise Refusal(Code.INVALID, "Two of its players have been merged into one.")
    return Played(entered["played"], number, [player.pk for player in players], entered["scores"])


def _subject(lease: Lease, pk: int | None = None) -> Player:
    player = selectors.players(lease.ladder).filter(pk=pk or lease.revision.player_id or 0).first()
    if player is None:
        raise Refusal(Code.INVALID, "That player has been merged or removed.")
    return player


def _add(lease: Lease) -> Amendment:
    check_room(lease.ladder, 1)
    if (match := lease.revision.after.get("match")) and Match.objects.filter(public_id=match, voided=True).exists():
        raise Refusal(Code.INVALID, "A moderator has voided that match.")
    game = _checked_game(lease.ladder, lease.ladder.last_number + 1, lease.revision.after)
    lease.revision.game = game.number
    return Amendment(added=[game])


def _edit(lease: Lease) -> Amendment:
    old = _old_game(lease)
    return Amendment(replaced=_checked_game(lease.ladder, old.number, {"played": old.played} | lease.revision.after))


def _delete(lease: Lease) -> Amendment:
    return Amendment(removed=_old_game(lease).number)


def _old_game(lease: Lease) -> Played:
    old = selectors.game(lease.ladder, lease.revision.game or 0)
    lease.revision.before = entry(old)
    return old


def _settings(lease: Lease) -> Amendment:
    ladder, asked = lease.ladder, lease.revision.after
    system = SYSTEMS[asked.get("system", ladder.system)]
    if ladder.table_count and system.max_seats == 2:
        detail = f"{system.name} rates games of two players only, and {ladder.table_count:,} of these games had more."
        raise Refusal(Code.INVALID, detail)
    lease.revision.before = {name: getattr(ladder, name) for name in asked}
    return Amendment(settings=asked)


def _start(lease: Lease) -> Amendment:
    player = _subject(lease)
    lease.revision.before = player.start._asdict()
    return Amendment(starts={player.pk: Start(**lease.revision.after)})


def _merge(lease: Lease) -> Amendment:
    source, target = _subject(lease), _subject(lease, lease.revision.after["into"])

    def merge() -> None:
        # Read again under the players' lock: a link is not a revision, and may have been made since.
        users = set(Player.objects.filter(pk__in=(source.pk, target.pk)).values_list("user", flat=True)) - {None}
        if len(users) > 1:
            raise Refusal(Code.INVALID, "Those two players are linked to different members. Unlink one first.")
        Player.objects.filter(Q(pk=source.pk) | Q(merged_into=source)).update(merged_into=target, user=None)
        Player.objects.filter(pk=target.pk).update(user=users.pop() if users else None)

    start = source.start if target.start == Start(None) else target.start
    return Amendment(merged={source.pk: target.pk}, starts={target.pk: start}, also=merge)


def _remove(lease: Lease) -> Amendment:
    player = _subject(lease)
    if storage.ratings(lease.ladder).filter(player=player).exists():
        raise Refusal(Code.INVALID, "A player with games stays on the ladder. Delete their games, or merge them.")
    spellings = Player.objects.filter(Q(pk=player.pk) | Q(merged_into=player))
    return Amendment(
        starts={player.pk: Start(None)}, also=lambda: spellings.update(listed=False, user=None, merged_into=None)
    )


# Imports add their own.
PLANNERS: dict[str, Callable[[Lease], Amendment]] = {
    Kind.ADD: _add,
    Kind.EDIT: _edit,
    Kind.DELETE: _delete,
    Kind.SETTINGS: _settings,
    Kind.START: _start,
    Kind.MERGE: _merge,
    Kind.REMOVE: _remove,
}
