"""The rating systems that a club's ladder can use. Imports no Django."""

from clubs.systems import elo, harkness, uscf, wordsteal
from clubs.systems.ladder import Game, Rated, Replay, rank, replay
from clubs.systems.system import DRAW, LOSS, WIN, Standing, System, outcomes

SYSTEMS = {system.id: system for system in (elo.SYSTEM, wordsteal.SYSTEM, harkness.SYSTEM, uscf.SYSTEM)}

__all__ = [
    "DRAW",
    "LOSS",
    "SYSTEMS",
    "WIN",
    "Game",
    "Rated",
    "Replay",
    "Standing",
    "System",
    "outcomes",
    "rank",
    "replay",
]
