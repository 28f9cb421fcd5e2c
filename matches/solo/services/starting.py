"""Beginning a game. Where a player may have only one, the result also says whether it is new."""

import secrets
from datetime import date

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from accounts.services import acting_player
from economy import selectors as wallets
from economy import services as economy
from economy.rules import PAST_DAILY_PRICE
from matches.rules.options import Mode, Options, choose_options
from matches.rules.solo_dailies import NO_REPEAT_WITHIN, check_date
from matches.solo import selectors
from matches.solo.models import DailyWords, Game, Unlock
from matches.words import lists
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal


@transaction.atomic
def start_practice(*, player: User, options: Options) -> Game:
    return _create(acting_player(player.pk), options, answers=" ".join(lists.draw(options)))


@transaction.atomic
def follow_link(*, player: User, game_id: str) -> tuple[Game, bool]:
    player = acting_player(player.pk)
    source = selectors.linked_game(game_id)
    if game := selectors.game_with_words_of(source, player=player):
        return game, False
    options = selectors.state_of(source).options
    return _create(player, options, answers=source.answers, source=source, from_link=True), True


@transaction.atomic
def start_daily(*, player: User, mode: Mode, hard: bool = False, on: date | None = None) -> tuple[Game, bool]:
    player = acting_player(player.pk)
    today = wallets.today(player)
    on = on or today
    if game := selectors.games_of(player).filter(date=on, mode=mode).first():
        return game, False
    check_date(on, today=today)
    if on < today and not player.unlocks.filter(date=on, mode=mode).exists():
        raise Refusal(Code.LOCKED, f"That Daily has passed. Unlock it for {PAST_DAILY_PRICE} coins.")
    counts_until = economy.begin_day(player=player, on=on) if on == today else None
    options = choose_options(mode, hard=hard)
    return _create(player, options, answers=daily_answers(on=on, mode=mode), date=on, counts_until=counts_until), True


@transaction.atomic
def unlock_daily(*, player: User, on: date, mode: Mode) -> None:
    player = acting_player(player.pk)
    if player.unlocks.filter(date=on, mode=mode).exists():
        return
    today = wallets.today(player)
    check_date(on, today=today)
    if on == today:
        raise Refusal(Code.NO_EFFECT, "Today's Daily is free.")
    if selectors.games_of(player).filter(date=on, mode=mode).exists():
        raise Refusal(Code.NO_EFFECT, "You have already begun that Daily.")
    unlock = Unlock.objects.create(player=player, date=on, mode=mode)
    economy.post(player_id=player.pk, cause=unlock.cause, label=f"Unlocked {unlock}", coins=-PAST_DAILY_PRICE)


@transaction.atomic(savepoint=False)
def daily_answers(*, on: date, mode: Mode) -> str:
    stored = DailyWords.objects.filter(date=on, mode=mode)
    if words := stored.first():
        return words.answers
    database.lock("daily words")
    return (stored.first() or DailyWords.objects.create(date=on, mode=mode, answers=_draw(on, mode))).answers


def _draw(on: date, mode: Mode) -> str:
    # Past dates are drawn as they are unlocked, so a word must keep its distance from later dates too.
    clashing = Q(date=on)
    if mode is Mode.OG:
        clashing |= Q(mode=mode, date__range=(on - NO_REPEAT_WITHIN, on + NO_REPEAT_WITHIN))
    taken = set(" ".join(DailyWords.objects.filter(clashing).values_list("answers", flat=True)).split())
    options = choose_options(mode)
    free = [word for word in lists.drawable(options.length, options.difficulty) if word not in taken]
    return " ".join(secrets.SystemRandom().sample(free, options.puzzles))


def _create(player: User, options: Options, **fields: object) -> Game:
    return Game.objects.create(
        player=player, mode=options.mode.value, difficulty=options.difficulty.value, hard=options.hard, **fields
    )
