import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS

from accounts.models import User
from wordgame.operations import copying
from wordgame.operations.commands import OperatorsCommand
from wordgame.synthetic import loading, site
from wordgame.synthetic.sizes import FEWEST_PLAYERS, LARGE, SMALL, Size

_MEANINGS = {
    "players": "how many players",
    "matches": "how many finished matches",
    "solo_games": "how many Solo games",
    "veteran_games": "how many of the matches, and of the Solo games, are one player's",
    "days": "how far back the games go",
}
_MOST = Size(players=1_000_000, matches=20_000_000, solo_games=2_000_000, veteran_games=1_000_000, days=3650)
_LEAST = Size(players=FEWEST_PLAYERS, matches=0, solo_games=0, veteran_games=0, days=1)


class Command(OperatorsCommand):
    help = "Migrates, then fills the database with invented players and games. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--large", action="store_true", help="use the second of each option's defaults")
        for name, small, large in zip(Size._fields, SMALL, LARGE, strict=True):
            parser.add_argument(_flag(name), type=int, metavar="N", help=f"{_MEANINGS[name]} ({small:,} or {large:,})")
        parser.add_argument("--seed", type=int, default=1, help="decides the names and the past matches (%(default)s)")
        parser.add_argument(
            "--mix-with-real-players", action="store_true", help="fill a database that has players; there is no undoing"
        )

    def handle(self, *args: Any, seed: int, mix_with_real_players: bool, **options: Any) -> None:
        size = _size(options)
        copying.migrate(DEFAULT_DB_ALIAS)
        if User.objects.exists() and not mix_with_real_players:
            raise CommandError(
                "This database already has players, and invented ones would share their leaderboards for good. "
                "Point WORDGAME_DATA_DIR or DATABASE_URL at a new one, or pass --mix-with-real-players."
            )
        veteran = site.fill(size, seed=seed, say=self.stdout.write)
        veteran.set_password(password := secrets.token_urlsafe(12))
        veteran.save(update_fields=["password"])
        loading.tell_the_planner()
        self.stdout.write(f"Run `wordgame serve`, and sign in as {veteran.name} with the password {password}")
        self.stdout.write("`wordgame changepassword NAME` lets you in as any of the others.")


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _size(options: dict[str, Any]) -> Size:
    chosen = {name: options[name] for name in Size._fields if options[name] is not None}
    size = (LARGE if options["large"] else SMALL)._replace(**chosen)
    for name, least, value, most in zip(Size._fields, _LEAST, size, _MOST, strict=True):
        if not least <= value <= most:
            raise CommandError(f"{_flag(name)} is a number from {least:,} to {most:,}.")
    room = min(size.matches, size.solo_games)
    if chosen.get("veteran_games", 0) > room:
        raise CommandError("--veteran-games can't be more than --matches or --solo-games.")
    return size._replace(veteran_games=min(size.veteran_games, room))
