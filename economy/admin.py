from django.contrib import admin

from economy import rules
from economy.models import Entry, StreakDay, Wallet
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Wallet)
class WalletAdmin(ReadOnlyAdmin):
    list_display = ("player", "coins", "xp", "level")
    list_filter = ("player__is_guest",)
    search_fields = ("player__username",)

    def level(self, wallet: Wallet) -> int:
        return rules.level(wallet.xp)


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "player", "label", "coins", "xp", "balance")
    list_filter = ("created_at",)
    search_fields = ("player__username", "=cause")


@admin.register(StreakDay)
class StreakDayAdmin(ReadOnlyAdmin):
    list_display = ("date", "player", "counted", "skipped", "ends_run", "counts_until")
    list_filter = ("counted", "skipped")
    search_fields = ("player__username",)
