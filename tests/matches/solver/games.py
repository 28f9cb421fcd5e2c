from matches.rules import moves
from matches.rules.match import Command, Kind
from matches.solver.positions import untimed_match


def played(answers, *words, seats=2, hard=False):
    match = untimed_match(answers, seats, hard=hard)
    for word in words:
        match = moves.apply(match, Command(Kind.GUESS, match.turn, 0, word))
    return match
