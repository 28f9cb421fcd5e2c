import calendar
from collections import Counter
from collections.abc import Set
from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from economy import rules as economy
from economy import selectors as wallets
from economy.streak import ONE_DAY, dates_from, day_ends
from matches.rules import solo_dailies
from matches.rules.options import Difficulty, Mode, Options
from matches.rules.solo import OPEN, PLAYED_OUT, Solo, Status, Step, replay
from matches.solo.models import Game, Kind
from wordgame.core.refusals import Code, Refusal

MOST_RIVALS = 20


class DateState(StrEnum):
    WON = "won"
    LOST = "lost"
    OPEN = "open"  # today's, unlocked, or begun
    MISSED = "missed"
    LOCKED = "locked"  # for sale as a missed one is, but never the player's to miss


class CalendarDate(NamedTuple):
    date: date
    state: DateState
    game_id: str | None


class Today(NamedTuple):
    date: date
    left: timedelta
    games: list[Game]


class Record(NamedTuple):
    kind: Kind
    mode: Mode
    played: int
    wins_by_guesses: Counter[int]


def state_of(game: Game) -> Solo:
    answers = tuple(game.answers.split())
    options = Options(Mode(game.mode), len(answers[0]), Difficulty(game.difficulty), game.hard, len(answers))
    return replay(options, answers, (Step(*step) for step in game.steps))


def reward_of(game: Game, state: Solo) -> economy.Reward:
    if game.from_link:
        return economy.Reward()
    return economy.reward(won=state.status is Status.WON, solved=state.solved, guesses=state.move)


def games_of(player: User) -> QuerySet[Game]:
    return Game.objects.filter(player=player)


def games_with_status(player: User, statuses: Set[str]) -> QuerySet[Game]:
    games = games_of(player).filter(status__in=statuses)
    return games.filter(ended_at=None) if statuses <= set(OPEN) else games  # the open ones have a small index


def own_game(*, player: User, game_id: str, lock: bool = False) -> Game:
    games = games_of(player).select_for_update(no_key=True) if lock else games_of(player)
    try:
        return games.get(public_id=game_id)
    except Game.DoesNotExist:
        raise Refusal(Code.NOT_FOUND, "You have no such game.") from None


def finished_game(*, player: User, game_id: str) -> tuple[Game, Solo]:
    game = own_game(player=player, game_id=game_id)
    state = state_of(game)
    if state.is_open:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Finish the game first.")
    return game, state


def linked_game(game_id: str) -> Game:
    """The finished Practice game behind a same-words link, whoever played it."""
    game = Game.objects.filter(public_id=game_id).select_related("player").first()
    if game is None or not game.has_link:
        raise Refusal(Code.NOT_FOUND, "That link leads to no finished Practice game.")
    return game


def game_with_words_of(source: Game, *, player: User) -> Game | None:
    # As one OR, this would read every game of the player's.
    games = games_of(player)
    return games.filter(pk__in=[source.pk, source.source_id or 0]).first() or games.filter(source=source).first()


def rivals(game: Game) -> list[Game]:
    """The game whose link this one came from, then the first friends to have finished its own link."""
    same_words = Game.objects.filter(Q(pk=game.source_id or 0) | Q(source=game), status__in=PLAYED_OUT)
    return list(same_words.select_related("player").order_by("ended_at")[:MOST_RIVALS])


def today_of(player: User) -> Today:
    """Its games are today's, after any earlier Daily that is unfinished and can still count."""
    now, today = timezone.now(), wallets.today(player)
    can_count = Q(status=Status.ACTIVE, counts_until__gte=now)
    games = games_of(player).filter(Q(date=today) | can_count, date__gte=today - 3 * ONE_DAY).order_by("date")
    return Today(today, day_ends(today, player.time_zone) - now, list(games))


def today_in(zone: str) -> Today:
    """For a visitor."""
    now = timezone.now()
    today = now.astimezone(ZoneInfo(zone)).date()
    return Today(today, day_ends(today, zone) - now, [])


def month(*, player: User, mode: Mode, first: date) -> list[CalendarDate]:
    """The dates of the month that begins on `first`, as far as they have a Daily."""
    today = wallets.today(player)
    last = min(first.replace(day=calendar.monthrange(first.year, first.month)[1]), today)
    within = Q(mode=mode, date__range=(first, last))
    games = {game.date: game for game in games_of(player).filter(within)}
    unlocked = set(player.unlocks.filter(within).values_list("date", flat=True))
    skipped = wallets.skipped_dates(player)
    joined = player.local_date(player.joined_at)

    def describe(on: date) -> CalendarDate:
        if game := games.get(on):
            state = DateState(game.status) if game.status in PLAYED_OUT else DateState.OPEN
            return CalendarDate(on, state, game.public_id)
        if on == today or on in unlocked:
            return CalendarDate(on, DateState.OPEN, None)
        return CalendarDate(on, DateState.LOCKED if on < joined or on in skipped else DateState.MISSED, None)

    return [describe(on) for on in dates_from(max(first, solo_dailies.FIRST_DATE), last + ONE_DAY)]


def records(player: User) -> list[Record]:
    """How the player has done at each kind and mode of game."""
    finished = games_of(player).filter(status__in=PLAYED_OUT)
    counts = {Kind.DAILY.value: Count("date"), Kind.PRACTICE.value: Count("*") - Count("date")}
    groups: list[Any] = list(finished.values("mode", "status", "guesses").annotate(**counts))

    def record(kind: Kind, mode: Mode) -> Record:
        ours = [(each["status"], each["guesses"], each[kind]) for each in groups if each["mode"] == mode and each[kind]]
        wins = Counter({guesses: games for status, guesses, games in ours if status == Status.WON})
        return Record(kind, mode, sum(games for *_, games in ours), wins)

    return [record(kind, mode) for kind in (Kind.DAILY, Kind.PRACTICE) for mode in Mode]
