from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.social.selectors import player_named
from moderation.services import moderators
from wordgame.core.database import OUTAGES
from wordgame.core.refusals import Refusal


class Command(BaseCommand):
    help = "Makes a player who has signed up a moderator."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--remove", action="store_true", help="take the role away instead")

    def handle(self, *args: Any, name: str, remove: bool, **options: Any) -> None:
        try:
            player = player_named(name)
            (moderators.stand_down if remove else moderators.appoint)(player=player)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
        except OUTAGES as error:
            raise CommandError(f"The database can't be read ({error}). Has `wordgame serve` run yet?") from error
        self.stdout.write(f"{player.name} is {'no longer a moderator' if remove else 'a moderator, at /admin/'}.")
