"""Each socket's frames, from the types that the server builds them with.

OpenAPI has no websockets, so the frames stand under `webhooks`, its place for messages that are not routes.
"""

from typing import Any, get_args, get_type_hints

from drf_spectacular.plumbing import ComponentRegistry

from accounts.frames import ErrorFrame, ResyncFrame
from accounts.notices.frames import NoticeFrame, NoticesReadFrame
from matches.friends.phrases import PhraseFrame
from matches.notices.frames import ChallengeFrame, MatchNewsFrame, PairedFrame
from matches.play.payloads import GuessCommand, GuessFrame, PresenceFrame, SnapshotFrame, SyncCommand
from wordgame.reference.components import Schema, name_of, schema_of
from wordgame.reference.operations import as_json

_OF_A_MATCH = [SnapshotFrame, GuessFrame, PresenceFrame, ErrorFrame]
# What the server sends, and what it takes.
SOCKETS: dict[str, tuple[list[Any], list[Any]]] = {
    "/ws/v1/matches/{match_id}": ([*_OF_A_MATCH, PhraseFrame], [GuessCommand, SyncCommand]),
    "/ws/v1/watch/{match_id}": (_OF_A_MATCH, [SyncCommand]),
    "/ws/v1/me": (
        [PairedFrame, ChallengeFrame, MatchNewsFrame, NoticeFrame, NoticesReadFrame, ResyncFrame, ErrorFrame],
        [],
    ),
}


def frames(registry: ComponentRegistry) -> Schema:
    described: Schema = {}
    for path, (sent, taken) in SOCKETS.items():
        for frame in (*sent, *taken):
            types = " | ".join(get_args(get_type_hints(frame)["type"])) or "any notice"
            operation = {
                "operationId": name_of(frame),
                "summary": "From the server" if frame in sent else "From the client",
                "description": "",
                "tags": ["Sockets"],
                "requestBody": as_json(schema_of(frame, registry)),
            }
            key = types if frame in sent else f"{types} (command)"
            entry = described.setdefault(key, {"post": operation})["post"]
            entry["description"] += f"- `{path}`\n"
    return described
