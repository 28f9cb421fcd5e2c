"""The frames that belong to no one feature."""

from typing import Annotated, Literal, NotRequired, TypedDict

from wordgame.core.refusals import Code, Refusal


class ErrorFrame(TypedDict):
    """To the sender of a refused or malformed frame. The socket stays open."""

    type: Literal["error"]
    code: Code
    detail: str
    fields: NotRequired[dict[str, list[str]]]
    move: Annotated[int | None, "The refused frame's, if it had one."]


class ResyncFrame(TypedDict):
    """Frames may have been lost: fetch your lists again."""

    type: Literal["resync"]


def error_frame(refusal: Refusal, move: object) -> ErrorFrame:
    frame = ErrorFrame(type="error", code=refusal.code, detail=refusal.detail, move=move if type(move) is int else None)
    if refusal.fields:
        frame["fields"] = refusal.fields
    return frame
