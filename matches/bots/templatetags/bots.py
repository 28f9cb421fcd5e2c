from django import template

from matches.solver.characters import CHARACTERS, Character

register = template.Library()


@register.simple_tag
def bot_characters() -> list[Character]:
    return list(CHARACTERS.values())
