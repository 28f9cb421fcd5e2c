"""A revision in words. Names are looked up now, so that a deleted account's name is on no record."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict

from accounts.models import User
from clubs.ladders import times
from clubs.ladders.models import Player, Revision
from clubs.systems import SYSTEMS
from clubs.systems.system import counted

Kind = Revision.Kind


class RevisionPayload(TypedDict):
    id: str
    kind: str
    status: str
    percent: int
    error: str | None
    by: str | None
    at: datetime
    game: str | None
    summary: str
    before: str | None
    after: str | None


class _Names:
    def __init__(self, revisions: Sequence[Revision]) -> None:
        sides = [side for each in revisions for side in (each.before, each.after)]
        players = {each.player_id for each in revisions}
        players.update(pk for side in sides for pk in (*side.get("players", ()), side.get("into")))
        users = {each.by_id for each in revisions} | {side.get(k) for side in sides for k in ("user", "reporter")}
        self.players: dict[int | None, str] = dict(Player.objects.filter(pk__in=players).values_list("pk", "name"))
        self.users: dict[int | None, str] = dict(User.objects.filter(pk__in=users).values_list("pk", "username"))


def revision_payloads(revisions: Sequence[Revision]) -> list[RevisionPayload]:
    names = _Names(revisions)
    return [
        {
            "id": each.public_id,
            "kind": each.kind,
            "status": each.status,
            "percent": each.percent,
            "error": each.error or None,
            "by": names.users.get(each.by_id),
            "at": each.created_at,
            "game": str(each.game) if each.game else None,
            "summary": _summary(each, names),
            "before": _side(each.kind, each.before, names) if each.before else None,
            "after": _side(each.kind, each.after, names) if each.after else None,
        }
        for each in revisions
    ]


def revision_payload(revision: Revision) -> RevisionPayload:
    return revision_payloads([revision])[0]


def _summary(revision: Revision, names: _Names) -> str:
    player, after = names.players.get(revision.player_id), revision.after
    match revision.kind:
        case Kind.ADD if "match" in after:
            return "Recorded a club match"
        case Kind.ADD if "reporter" in after:
            return f"Confirmed a result from {names.users.get(after['reporter'], 'a former member')}"
        case Kind.MERGE:
            return f"Merged {player} into {names.players[after['into']]}"
        case Kind.IMPORT:
            return f"Imported {counted(after['games'], 'game')} from {after['file']}"
    summaries: dict[str, str] = {
        Kind.ADD: "Added a game",
        Kind.EDIT: f"Corrected game {revision.game}",
        Kind.DELETE: f"Deleted game {revision.game}",
        Kind.SETTINGS: "Changed how the ladder is rated",
        Kind.START: f"Changed the start of {player}",
        Kind.REMOVE: f"Removed {player}",
        Kind.RENAME: "Renamed a player",
        Kind.LINK: f"Changed the account of {player}",
    }
    return summaries[revision.kind]


def _side(kind: str, side: Mapping[str, Any], names: _Names) -> str | None:
    match kind:
        case Kind.ADD | Kind.EDIT | Kind.DELETE:
            seats = zip(side["players"], side["scores"], strict=True)
            when = f"{times.day_text(side['played'])} {(times.time_text(side['played']) or '')[:5]}".strip()
            return f"{', '.join(f'{names.players[pk]} {score:.12g}' for pk, score in seats)} on {when}"
        case Kind.SETTINGS:
            system = [SYSTEMS[side["system"]].name] if "system" in side else []
            return ", ".join(system + ([_start(side["start_rating"])] if "start_rating" in side else []))
        case Kind.START:
            peak = f", peak {side['peak']}" if side["peak"] else ""
            return f"{_start(side['rating'])}, {counted(side['games'], 'game')} already played{peak}"
        case Kind.RENAME:
            return str(side["name"])
        case Kind.LINK:
            return names.users.get(side["user"], "no account")
    return None


def _start(rating: int | None) -> str:
    return "the usual start" if rating is None else f"a start of {rating}"
