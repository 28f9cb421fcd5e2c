"""What `/ws/v1/me` says of matches. A frame holds its notice's details, and the notice itself if one was kept."""

from typing import Annotated, Literal, NotRequired, TypedDict

from accounts.notices.frames import NoticePayload


class Terms(TypedDict):
    pool: str | None
    live: bool


class Offer(Terms):
    by: str
    previous: Annotated[str | None, "The match of which this would be a rematch."]


class _AboutAMatch(TypedDict):
    match: str
    notice: NotRequired[Annotated[NoticePayload, "Left out while you have the match's own socket open."]]


class PairedFrame(_AboutAMatch, Terms):
    """A match of yours has begun."""

    type: Literal["paired"]


class ChallengeFrame(_AboutAMatch, Offer):
    """A seat is kept for you."""

    type: Literal["challenge"]


class MatchNewsFrame(_AboutAMatch):
    """Only slow matches send `your_turn` and `low_clock`."""

    type: Literal["your_turn", "low_clock", "match_over"]
