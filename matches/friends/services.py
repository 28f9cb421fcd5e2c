from contextlib import suppress

from django.db import transaction

from accounts.models import User
from accounts.sanctions.checks import check_may_play_ranked
from accounts.services import require_account
from matches.friends import selectors
from matches.friends.phrases import PHRASES, PhraseFrame
from matches.play import admission, rooms
from matches.play import selectors as matches
from matches.play import services as play
from matches.play.creation import Plan, create, in_random_order
from matches.play.decisions import Intent
from matches.play.tables import Table, as_player
from matches.ratings.selectors import current_ratings
from matches.rules.clocks import Clock
from matches.rules.match import Kind
from matches.rules.options import Options
from matches.rules.pools import Pool
from wordgame.core import broadcast, database
from wordgame.core import clock as game_time
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code, Refusal, invalid

CHALLENGES = Limit("challenges", 60, 3600)
CHALLENGES_TO_ONE = Limit("challenges to this player", 10, 3600)
# Guests cost nothing to make, so towards any one player they all count as one, and few of theirs may wait.
GUESTS_WAITING = 3
LOBBY_TABLES_EACH = 3
SAYINGS = Limit("phrases", 6, 60)


def challenge(*, player: User, opponent: User, options: Options, clock: Clock, seats: int = 2) -> tuple[Table, bool]:
    """The challenge, and whether it is new. Seats beyond two go to whoever is given the link."""
    players = in_random_order(as_player(player), as_player(opponent), *[None] * (seats - 2))
    return _offer(player, opponent, Plan(options, clock, players, creator_id=player.pk))


def challenge_ranked(*, player: User, opponent: User, pool: Pool) -> tuple[Table, bool]:
    require_account(player, to="play ranked matches")
    if pool.daily:
        raise invalid("pool", "A ranked Daily is played through the queue. Choose a pool with a clock, or untimed.")
    check_may_play_ranked(player.pk, [opponent.pk])
    ratings = current_ratings([player.pk, opponent.pk])
    players = in_random_order(*(as_player(each, rating=ratings[each.pk, pool.id]) for each in (player, opponent)))
    return _offer(player, opponent, Plan(pool.options, pool.clock, players, pool.id, creator_id=player.pk))


@transaction.atomic
def open_table(*, player: User, options: Options, clock: Clock, seats: int = 2) -> Table:
    """An unranked match that anyone may join from the lobby. Live ones that the player walked away from close."""
    database.lock(f"lobby:{player.pk}")
    now, kept = game_time.now(), 0
    for table in selectors.lobby_tables_of(player):
        if admission.host_has_gone(table, now):
            with suppress(Refusal):  # it has just lapsed
                play.act(match_id=table.id, player=player, intent=Intent(Kind.ABORT), now=now)
        else:
            kept += 1
    if kept >= LOBBY_TABLES_EACH:
        detail = f"You have {LOBBY_TABLES_EACH} tables open already. Call one off under My games."
        raise Refusal(Code.NOT_ALLOWED_NOW, detail)
    return play.invite(player=player, options=options, clock=clock, seats=seats, lobby=True)


def say(*, match_id: str, player: User, phrase: str) -> None:
    """To the seats that are at the board now. A block keeps it from one, and the speaker can't tell."""
    table = matches.table(match_id)
    seat = table.seat_of(player.pk)
    if seat is None:
        raise Refusal(Code.FORBIDDEN, "You have no seat in this match.")
    if not all(each.taken for each in table.state.seats):
        raise Refusal(Code.NOT_ALLOWED_NOW, "You can speak once every seat is taken.")
    SAYINGS.spend(player.pk)
    hearers = set(table.user_ids) - admission.kept_apart(player.pk, table.user_ids)
    frame = PhraseFrame(type="phrase", seat=seat, phrase=phrase, text=PHRASES[phrase])
    broadcast.everywhere(rooms.ASIDE, (table.id, sorted(hearers), frame))


@transaction.atomic
def _offer(player: User, opponent: User, plan: Plan) -> tuple[Table, bool]:
    if opponent.pk == player.pk:
        raise invalid("opponent", "You can't challenge yourself.")
    admission.check_unblocked(player.pk, [opponent.pk])
    database.lock(f"challenges:{opponent.pk}")
    waiting = selectors.challenges_to(opponent)
    own = waiting.filter(match__creator=player, match__origin="")  # an invitation to a club match is another matter
    if earlier := matches.tables(list(own.values_list("match_id", flat=True))):
        return _repeated(earlier[0], plan, opponent), False
    if player.is_guest and waiting.filter(match__creator__is_guest=True).count() >= GUESTS_WAITING:
        require_account(player, to=f"challenge {opponent.name}, who has several challenges from guests waiting")
    CHALLENGES_TO_ONE.spend(f"{'guests' if player.is_guest else player.pk}:{opponent.pk}")
    CHALLENGES.spend(player.pk)
    return create([plan])[0], True


def _repeated(earlier: Table, plan: Plan, opponent: User) -> Table:
    terms = (earlier.options, earlier.state.setup.clock, earlier.pool, len(earlier.players))
    if terms != (plan.options, plan.clock, plan.pool, len(plan.players)):
        detail = f"Your earlier challenge to {opponent.name} is still waiting. Call it off under My games first."
        raise Refusal(Code.NOT_ALLOWED_NOW, detail)
    return earlier
