"""What a player may be called."""

from django.core.validators import RegexValidator

from wordgame.core.ids import new_id

MAX_LENGTH = 30
# ASCII only, so that no name can pass for another. No spaces either: those mark the names that we give.
VALIDATORS = [
    RegexValidator(
        rf"\A[A-Za-z0-9][A-Za-z0-9_-]{{1,{MAX_LENGTH - 1}}}\Z",
        f"Use 2 to {MAX_LENGTH} letters, digits, hyphens or underscores, starting with a letter or digit.",
    )
]


def guest_name() -> str:
    return f"Guest {new_id()[:5].upper()}"


def neutral_name() -> str:
    """For a player whose own name a moderator takes away."""
    return f"Player-{new_id()[:6]}"
