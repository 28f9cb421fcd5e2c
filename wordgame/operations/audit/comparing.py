from collections.abc import Iterator

from wordgame.core.refusals import Refusal

# What the rules raise when they are given a record that they could never have made.
UNREADABLE = (Refusal, LookupError, TypeError, ValueError)


def compare(subject: str, stored: object, **recomputed: object) -> Iterator[str]:
    """A sentence for each attribute of `stored` that is not as recomputed."""
    for name, expected in recomputed.items():
        if (found := getattr(stored, name)) != expected:
            yield f"{subject}: {name} is {found}, and should be {expected}."
