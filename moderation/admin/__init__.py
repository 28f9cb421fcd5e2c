from moderation.admin import cases, log, matches, players, words

__all__ = ["cases", "log", "matches", "players", "words"]
