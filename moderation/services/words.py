"""Players' suggestions, and moderators' changes to the word lists."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.notices.services import Draft, notify
from matches.play import selectors as matches
from matches.rules import solo_dailies
from matches.rules.puzzles import normalise
from matches.solo import selectors as solo
from matches.words import lists, overrides
from matches.words.models import Override
from moderation import selectors
from moderation.models import Action, Case, Suggestion
from moderation.services import audit
from moderation.services.audit import Order
from wordgame.core.refusals import Code, Refusal, invalid

CHANGES: dict[str, str] = {
    Suggestion.Kind.MISSING: Override.Kind.ACCEPTED,
    Suggestion.Kind.UNFIT: Override.Kind.WITHDRAWN,
}


def suggest(*, player: User, word: str, kind: str, game: str = "", match: str = "") -> tuple[Suggestion, bool]:
    """Also says whether it is new."""
    word = normalise(word)
    overrides.check_spelling(word)
    secret_until = timezone.now()
    if kind == Suggestion.Kind.UNFIT:
        secret_until = _check_was_shown(player, word, game=game, match=match) or secret_until
    elif word in lists.accepted(len(word)):
        raise Refusal(Code.NO_EFFECT, f"{word.upper()} is accepted already.")
    return player.suggestions.get_or_create(word=word, kind=kind, defaults={"secret_until": secret_until})


@transaction.atomic
def change(*, order: Order, word: str, kind: str) -> None:
    """Makes the change, and upholds every suggestion that asked for it."""
    audit.begin(order)
    (asked,) = (each for each, made in CHANGES.items() if made == kind)
    added = overrides.add(word=word, kind=kind)
    suggesters = _close(word, asked, Case.Status.UPHELD)
    if not added and not suggesters:
        raise Refusal(Code.NO_EFFECT, "That change has been made already.")
    outcome = f"{word.upper()} has been {Override.Kind(kind).label.lower()}"
    notify(Draft(each, "suggestion", f"{outcome}, as you suggested.", details={"word": word}) for each in suggesters)
    audit.record(order, Action.Kind.WORD, outcome)


@transaction.atomic
def undo(*, order: Order, override: Override) -> None:
    audit.begin(order)
    if not overrides.remove(override=override):
        raise Refusal(Code.NO_EFFECT, "That change has been undone already.")
    audit.record(order, Action.Kind.WORD, f"{override} is no longer {override.get_kind_display().lower()}")


@transaction.atomic
def dismiss(*, order: Order, suggestion: Suggestion) -> None:
    """Along with everyone else's same suggestion."""
    audit.begin(order)
    if not _close(suggestion.word, suggestion.kind, Case.Status.DISMISSED):
        raise Refusal(Code.NO_EFFECT, "That suggestion has been dealt with already.")
    audit.record(order, Action.Kind.JUDGEMENT, f"Dismissed the suggestion {suggestion}")


def _close(word: str, kind: str, status: str) -> list[int]:
    asking = (
        selectors.visible_suggestions().filter(word=word, kind=kind).exclude(status__in=(status, Case.Status.UPHELD))
    )
    suggesters = list(asking.values_list("player", flat=True))
    asking.update(status=status)
    return suggesters


def _check_was_shown(player: User, word: str, *, game: str, match: str) -> datetime | None:
    """Returns when the word stops being a secret, if it is a Daily's. No refusal depends on an unshown answer."""
    if bool(game) == bool(match):
        raise invalid("game", "Give either the `game` or the `match` whose answer it was.")
    if game:
        played, state = solo.finished_game(player=player, game_id=game)
        puzzles, secret_until = state.puzzles, solo_dailies.secret_until(played.date) if played.date else None
    else:
        table = matches.table(match)
        if table.state.is_open:
            raise Refusal(Code.NOT_ALLOWED_NOW, "Wait until the match is over.")
        puzzles, secret_until = table.state.puzzles, None
    if word not in {puzzle.answer for puzzle in puzzles}:
        raise invalid("word", "That game showed no such answer.")
    return secret_until
