"""How large a file of games may be."""

from wordgame.core.refusals import Code, Refusal

MEGABYTE = 1_000_000
MAX_BYTES = 25 * MEGABYTE
MAX_UNZIPPED_BYTES = 120 * MEGABYTE
MAX_ROWS = 250_000
MAX_COLUMNS = 100
# Empty cells count too: a sheet is loaded as a full rectangle.
MAX_CELLS = 5_000_000
MAX_SHEETS = 200
MAX_NAME_LENGTH = 80
MAX_RATING = 100_000
MAX_GAMES_PLAYED = 1_000_000


def too_large(limit: int, unit: str, advice: str = "Split it, or delete what isn't a game.") -> Refusal:
    return Refusal(Code.TOO_LARGE, f"The file is past the limit of {limit:,} {unit}. {advice}")
