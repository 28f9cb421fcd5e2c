"""What is going on now. There is little of it, so it goes through the services, and brings its own notices."""

import time
from random import Random

from accounts.models import User
from matches.play.commits import commit
from matches.play.creation import Plan, create
from matches.play.decisions import Intent, decide
from matches.play.tables import Player, Table, as_player
from matches.ratings.selectors import current_ratings
from matches.rules.clocks import CLOCKS
from matches.rules.match import Kind, Status
from matches.rules.options import choose_options
from matches.rules.pools import POOLS
from wordgame.core import clock
from wordgame.core.models import Heartbeat
from wordgame.synthetic.guessing import plausible_guess
from wordgame.synthetic.people import Crowd, Person
from wordgame.synthetic.sizes import Size

BATCH = 200
_SLOW_POOLS = ["go-1d", "go-3d", "og-3d", "go-7d", "go-untimed"]
_LIVE_POOLS = ["go-20m", "go-45m"]


def open_matches(size: Size, crowd: Crowd, luck: Random) -> None:
    # With a last heartbeat, game time stands still until a server starts.
    Heartbeat.objects.get_or_create(pk=1, defaults={"beat_ms": int(time.time() * 1000)})
    slow = [crowd.table(2, crowd.member) for _ in range(size.open_matches // 2)]
    slow += [[crowd.veteran, rival][:: luck.choice([1, -1])] for rival in crowd.rivals]
    # Nobody is in two live matches.
    at_play = luck.sample(crowd.members, min(size.open_matches // 4, len(crowd.members) // 2) * 2)
    live = [at_play[start : start + 2] for start in range(0, len(at_play), 2)]
    for pairs, pools in ((slow, _SLOW_POOLS), (live, _LIVE_POOLS)):
        for start in range(0, len(pairs), BATCH):
            _play_a_little(create(_ranked(pairs[start : start + BATCH], pools, luck)), luck)
    hosts = luck.sample(crowd.members, min(size.open_matches // 4, len(crowd.members)))
    create([_invitation(host, None, luck) for host in _players(hosts).values()])
    rival, veteran = (_players([person])[person.pk] for person in (crowd.rivals[0], crowd.veteran))
    create([_invitation(rival, veteran, luck)])


def _players(people: list[Person]) -> dict[int, Player]:
    return {user.pk: as_player(user) for user in User.objects.filter(pk__in=[person.pk for person in people])}


def _ranked(pairs: list[list[Person]], pools: list[str], luck: Random) -> list[Plan]:
    players = _players([person for pair in pairs for person in pair])
    ratings = current_ratings(players)
    plans = []
    for pair in pairs:
        pool = POOLS[luck.choice(pools)]
        seats = tuple(players[person.pk]._replace(rating=ratings[person.pk, pool.id]) for person in pair)
        plans.append(Plan(pool.options, pool.clock, seats, pool.id))
    return plans


def _invitation(host: Player, guest: Player | None, luck: Random) -> Plan:
    options = choose_options(luck.choice(["og", "go"]), length=luck.choice([4, 5, 5, 5, 6, 7]))
    slow_clock = CLOCKS[luck.choice(["1d", "3d", "untimed"])]
    return Plan(options, slow_clock, (host, guest), creator_id=host.user_id, lobby=guest is None)


def _play_a_little(tables: list[Table], luck: Random) -> None:
    """Two guesses or more in each. A few short matches end."""
    now, words = clock.now(), Random(luck.random())
    for move in range(7):
        changes = []
        for table in tables:
            state = table.state
            if state.status is Status.ACTIVE and (move < 2 or words.random() < 0.6):
                intent = Intent(Kind.GUESS, plausible_guess(state.puzzles[-1], words), state.move)
                changes.append(decide(table, state.turn, intent, now))
        tables = [change.after for change in commit([change for change in changes if change])]
