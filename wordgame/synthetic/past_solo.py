"""Finished Solo games, oldest first, and the coins and streaks that they lead to."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from economy import rules, streak
from economy.models import Entry, StreakDay, Wallet
from matches.rules import solo_moves
from matches.rules.options import Difficulty, Mode, Options, choose_options
from matches.rules.solo import Item, Solo, Status, replay
from matches.rules.solo_dailies import FIRST_DATE
from matches.solo.models import Game
from matches.solo.selectors import reward_of
from matches.solo.services.playing import purchase_label, reward_label
from matches.solo.services.starting import daily_answers
from matches.words import lists
from wordgame.core.ids import new_id
from wordgame.synthetic.guessing import plausible_guess
from wordgame.synthetic.loading import Row, instant, load
from wordgame.synthetic.people import Crowd
from wordgame.synthetic.sizes import Size

MODELS = (Game, Entry, Wallet, StreakDay)
DAY = 86400
VERSIONS = 60  # of each kind of Practice game
_PRACTICE = [
    *[choose_options("og")] * 6,
    *(choose_options("og", length=length) for length in (4, 6, 7)),
    choose_options("og", difficulty=Difficulty.EXPERT, hard=True),
    choose_options("go"),
]
_GAME_COLUMNS = (
    "public_id player_id date started_at ended_at counts_until level_reached "
    "mode difficulty hard answers steps status guesses"
)


class Sitting(NamedTuple):
    at: float
    player: int
    daily: bool


class Script(NamedTuple):
    end: Solo
    needs: int  # the coins without which it would have gone differently
    reward: rules.Reward
    columns: Row


class History:
    def __init__(self, size: Size, crowd: Crowd, luck: Random) -> None:
        self.size, self.crowd, self.luck = size, crowd, luck
        self.scripts: dict[tuple[date | None, int], Script] = {}
        self.coins: Counter[int] = Counter()
        self.xp: Counter[int] = Counter()
        self.entries: list[Row] = []
        self.days: list[Row] = []

    def write(self) -> None:
        load(Game, _GAME_COLUMNS, [self._game(sitting) for sitting in sorted(self._sittings())])
        load(Entry, "cause created_at player_id label coins xp balance", self.entries)
        load(Wallet, "player_id coins xp", ((player, coins, self.xp[player]) for player, coins in self.coins.items()))
        load(StreakDay, "player_id date counts_until counted", self.days)

    def _sittings(self) -> Iterator[Sitting]:
        """Up to a third of a player's games are Dailies, on the days leading up to today."""
        size, luck, midnight = self.size, self.luck, time.time() // DAY * DAY
        games = Counter(self.crowd.anyone().pk for _ in range(size.solo_games - size.veteran_games))
        games[self.crowd.veteran.pk] = size.veteran_games
        with_a_daily = min(size.days, (datetime.now(UTC).date() - FIRST_DATE).days)
        for player, count in games.items():
            dailies = min(count // 3, with_a_daily)
            for ago in range(1, dailies + 1):
                yield Sitting(midnight - ago * DAY + luck.uniform(0, DAY - 3600), player, True)
            for _ in range(count - dailies):
                yield Sitting(midnight - luck.uniform(3600, size.days * DAY), player, False)

    def _game(self, sitting: Sitting) -> Row:
        at, player, daily = sitting
        on = datetime.fromtimestamp(at, UTC).date() if daily else None
        end, _, reward, columns = self._script(on, self.coins[player])
        game = Game(public_id=new_id(), date=on, mode=end.options.mode.value)
        ended_at, level = instant(at + 25 * end.version), rules.level(self.xp[player])
        for version, step in enumerate(end.steps):
            if step.price:
                label = purchase_label(game, Item(step.kind))
                self._post(player, game.purchase_cause(version), ended_at, label, -step.price, 0)
        if reward.earnings:
            self._post(player, game.reward_cause, ended_at, reward_label(game, end), reward.coins, reward.xp)
        reached = rules.level(self.xp[player])
        until = on and instant(streak.counts_until(on, "UTC").timestamp())
        if on:
            self.days.append((player, on, until, True))
        return game.public_id, player, on, instant(at), ended_at, until, reached if reached > level else None, *columns

    def _post(self, player: int, cause: str, at: str, label: str, coins: int, xp: int) -> None:
        self.coins[player] += coins
        self.xp[player] += xp
        self.entries.append((cause, at, player, label, coins, xp, self.coins[player]))

    def _script(self, on: date | None, balance: int) -> Script:
        luck = self.luck
        key = on, luck.randrange(3 if on else VERSIONS * len(_PRACTICE))
        if key not in self.scripts:
            if on:  # the site's own words, which no seed gives away
                options, answers = choose_options(Mode.OG), daily_answers(on=on, mode=Mode.OG).split()
            else:
                options = luck.choice(_PRACTICE)
                answers = luck.sample(lists.answers(options.length, options.difficulty), options.puzzles)
            self.scripts[key] = _play(options, tuple(answers), rules.LARGEST_TRANSACTION, Random(luck.random()))
        script, own_luck = self.scripts[key], luck.random()
        if script.needs <= balance:
            return script
        return _play(script.end.options, script.end.answers, balance, Random(own_luck))


def _play(options: Options, answers: tuple[str, ...], balance: int, luck: Random) -> Script:
    state, spent, needs = replay(options, answers), 0, 0
    while state.is_open:
        stuck = state.status is Status.OUT_OF_ATTEMPTS
        item = Item.EXTRA_GUESS if stuck else Item.REMOVE
        price = state.prices[item]
        buys = luck.random() < (0.6 if stuck else 0.01) and price <= balance - spent
        needs = spent + price if stuck or buys else needs
        if buys and (stuck or state.removable_letters):
            alphabet = luck.sample(ascii_lowercase, len(ascii_lowercase))
            state = solo_moves.buy(state, item=item, price=price, version=state.version, shuffled_alphabet=alphabet)
            spent += price
        elif stuck:
            state = solo_moves.give_up(state, daily=False)
        else:
            word, accepted = plausible_guess(state.puzzle, luck), lists.accepted(options.length)
            state = solo_moves.guess(state, word=word, move=state.move, balance=balance - spent, accepted=accepted)
    terms = (options.mode.value, options.difficulty.value, options.hard, " ".join(answers))
    columns = (*terms, json.dumps(state.steps), state.status.value, state.move)
    return Script(state, needs, reward_of(Game(), state), columns)
