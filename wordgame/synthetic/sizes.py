from typing import NamedTuple


class Size(NamedTuple):
    players: int
    matches: int
    solo_games: int
    veteran_games: int  # one player has this many of the matches, and as many of the Solo games
    days: int

    @property
    def open_matches(self) -> int:
        return 24 + self.matches // 500


SMALL = Size(players=200, matches=4000, solo_games=2000, veteran_games=200, days=120)
LARGE = Size(players=100_000, matches=1_000_000, solo_games=200_000, veteran_games=20_000, days=720)
FEWEST_PLAYERS = 20
