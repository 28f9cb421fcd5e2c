from typing import Annotated, TypedDict

from matches.solver.characters import Character


class BotPayload(TypedDict):
    level: Annotated[int, "Send it as a new match's `bot`."]
    name: str
    description: str


def bot_payload(character: Character) -> BotPayload:
    return {"level": character.level, "name": character.name, "description": character.description}
