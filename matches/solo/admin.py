"""Staff play too, and a finished game's words may be someone's Daily or link. So no page here shows a word."""

from django.contrib import admin

from matches.solo import selectors
from matches.solo.models import Game, Unlock
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ("public_id", "player", "date", "mode", "status", "guesses", "started_at")
    list_filter = ("status", "mode", "hard", "from_link")
    search_fields = ("player__username", "=public_id")
    fields = (*list_display, "ended_at", "difficulty", "hard", "from_link", "counts_until", "progress", "spent")

    def progress(self, game: Game) -> str:
        state = selectors.state_of(game)
        return f"{state.solved} of {state.options.puzzles} solved, {state.options.length} letters"

    def spent(self, game: Game) -> str:
        return f"{sum(step.price for step in selectors.state_of(game).steps)} coins"


@admin.register(Unlock)
class UnlockAdmin(ReadOnlyAdmin):
    list_display = ("player", "date", "mode")
    list_filter = ("mode", "date")
    search_fields = ("player__username",)
