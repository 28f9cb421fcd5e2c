from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS

from moderation.selectors import disputes
from wordgame.operations import copying
from wordgame.operations.audit import CHECKS
from wordgame.operations.commands import OperatorsCommand
from wordgame.operations.snapshots import snapshot


class Command(OperatorsCommand):
    help = "Recomputes every game, rating, balance, streak and club standing, and says what differs. Changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        if copying.is_behind(DEFAULT_DB_ALIAS):
            raise CommandError("This database is empty or older than this version. `wordgame migrate` updates it.")
        found = 0
        for name, model, differences in CHECKS:
            with snapshot():
                for difference in differences():
                    found += 1
                    self.stdout.write(difference)
                self.stdout.write(f"{name}: {model._default_manager.count():,} checked")
        if waiting := disputes().count():
            self.stdout.write(f"Disputed, and waiting for a moderator: {waiting:,}")
        if found:
            raise CommandError(f"{found:,} difference{'' if found == 1 else 's'} found.")
        self.stdout.write("No differences.")
