"""What a Solo player may do. Each command returns the next game, the same game if it is a repeat, or refuses."""

from collections.abc import Container, Iterable

from matches.rules.puzzles import check_guess
from matches.rules.solo import LETTERS_REMOVED, Item, Move, Solo, Status, Step, advance
from wordgame.core.refusals import Code, Refusal


def guess(game: Solo, *, word: str, move: int, balance: int, accepted: Container[str]) -> Solo:
    if game.words[move : move + 1] == [word]:
        return game
    _require_current(game, move == game.move)
    if game.status is Status.OUT_OF_ATTEMPTS:
        raise Refusal(Code.NOT_ALLOWED_NOW, "You are out of attempts: buy another guess, or give up.")
    check_guess(game.puzzle, word, hard=game.options.hard, accepted=accepted)
    after = advance(game, Step(Move.GUESS, word))
    if balance < after.prices.get(Item.EXTRA_GUESS, 0):
        return advance(game, Step(Move.GUESS, word, final=True))
    return after


def buy(game: Solo, *, item: Item, price: int, version: int, shuffled_alphabet: Iterable[str]) -> Solo:
    """The caller takes the payment. Letters are removed at random: any fixed order would give away those it passed."""
    if [(step.kind, step.price) for step in game.steps[version : version + 1]] == [(item, price)]:
        return game
    _require_current(game, version == game.version)
    if item not in game.prices:
        when = "once your attempts are used up" if item is Item.EXTRA_GUESS else "while you have attempts left"
        raise Refusal(Code.NOT_ALLOWED_NOW, f"That is sold only {when}.")
    if price != game.prices[item]:
        raise Refusal(Code.PRICE_CHANGED, f"That costs {game.prices[item]} coins now.")
    if item is Item.REVEAL and not game.unknown_places:
        raise Refusal(Code.NO_EFFECT, "You already know every place.")
    if item is not Item.REMOVE:
        return advance(game, Step(item, price=price))
    removable = game.removable_letters
    if not removable:
        raise Refusal(Code.NO_EFFECT, "Every absent letter is already ruled out.")
    letters = [letter for letter in shuffled_alphabet if letter in removable][:LETTERS_REMOVED]
    return advance(game, Step(item, "".join(letters), price))


def give_up(game: Solo, *, daily: bool) -> Solo:
    if game.steps and game.steps[-1].kind == Move.GIVE_UP:
        return game
    _require_open(game)
    if daily and not game.move:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Make a guess before giving up a Daily.")
    return advance(game, Step(Move.GIVE_UP))


def lapse(game: Solo) -> Solo:
    """The extra guess has been on offer for too long."""
    return advance(game, Step(Move.LAPSE)) if game.status is Status.OUT_OF_ATTEMPTS else game


def _require_current(game: Solo, up_to_date: bool) -> None:
    if not up_to_date:
        raise Refusal(Code.STALE, "The game has moved on since you last saw it.")
    _require_open(game)


def _require_open(game: Solo) -> None:
    if not game.is_open:
        raise Refusal(Code.GAME_OVER, "This game is over.")
