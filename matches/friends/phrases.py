"""All that one player can say to another. There is no free chat, so there is nothing to moderate."""

from typing import Literal, TypedDict

PHRASES = {
    "hello": "Hello!",
    "good_luck": "Good luck!",
    "nice_one": "Nice one!",
    "so_close": "So close!",
    "oops": "Oops!",
    "thanks": "Thanks!",
    "well_played": "Well played!",
    "good_game": "Good game!",
}


class PhraseFrame(TypedDict):
    """To the seats, the speaker's included. It takes no version and is never sent again."""

    type: Literal["phrase"]
    seat: int
    phrase: str
    text: str
