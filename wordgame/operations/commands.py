from typing import Any

from django.core.management import BaseCommand, CommandError

from wordgame.core.database import OUTAGES


class OperatorsCommand(BaseCommand):
    """Answers a missing database or file with one sentence."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except OUTAGES as error:
            raise CommandError(f"The database can't be used: {str(error).splitlines()[0]}") from error
        except OSError as error:
            raise CommandError(f"{error.strerror}: {error.filename}") from error
