"""Making and playing matches through the real services."""

from matches.pairing.services import enqueue
from matches.play import selectors, services
from matches.play.decisions import Intent
from matches.rules.clocks import CLOCKS
from matches.rules.match import Kind
from matches.rules.options import choose_options
from matches.rules.pools import POOLS
from tests.support.words import misses
from wordgame.core import clock as game_time


class Game:
    """A handle on a stored match. `seats` holds its users in playing order."""

    def __init__(self, match_id, users):
        self.id = match_id
        self.url = f"/api/v1/matches/{match_id}"
        by_pk = {user.pk: user for user in users}
        self.seats = [by_pk.get(player.user_id) for player in self.table.players if player]

    @property
    def table(self):
        return selectors.table(self.id)

    @property
    def state(self):
        return self.table.state

    @property
    def answer(self):
        return self.state.puzzles[-1].answer

    @property
    def mover(self):
        return self.seats[self.state.turn]

    def wrong_word(self):
        """An accepted word that is neither on the board nor any of the answers."""
        state = self.state
        return next(misses(state.setup.answers, played=[row.word for row in state.puzzles[-1].rows]))

    def do(self, player, kind, word="", move=None):
        intent = Intent(Kind(kind), word, move)
        return services.act(match_id=self.id, player=player, intent=intent, now=game_time.now()).table

    def guess(self, word=None):
        """The seat on move guesses; wrongly, unless given the word."""
        return self.do(self.mover, "guess", word or self.wrong_word(), self.state.move)

    def solve(self):
        return self.guess(self.answer)

    def won_by(self, winner):
        """Ends a duel by the other seat's resignation."""
        self.guess()
        return self.do(next(each for each in self.seats if each != winner), "resign")


def friendly(*users, clock="3m", mode="og", **options):
    """A started, unranked match."""
    first, *others = users
    table = services.invite(
        player=first, options=choose_options(mode, **options), clock=CLOCKS[clock], seats=len(users)
    )
    for user in others:
        services.join(match_id=table.id, player=user)
    return Game(table.id, users)


def ranked(first, second, pool="og-3m", *, opened=True):
    """A match made by the queue, so the two ratings must be within 100 points."""
    enqueue(player=first, pool=POOLS[pool])
    ticket, _ = enqueue(player=second, pool=POOLS[pool])
    for user in (first, second) if opened else ():
        services.look(match_id=ticket.match.public_id, player=user)
    return Game(ticket.match.public_id, (first, second))
