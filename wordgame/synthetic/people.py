"""The players, and whom they follow."""

from collections.abc import Callable
from datetime import timedelta
from itertools import accumulate
from random import Random
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.utils import timezone

from accounts import names
from accounts.models import User
from accounts.social.models import Follow
from wordgame.core.ids import new_id
from wordgame.synthetic.loading import instant, load, next_id
from wordgame.synthetic.sizes import Size

MODELS = (User, Follow)
_FIRST = """amber brisk cedar cosmic crafty dapper dusky early fancy foggy gentle golden hasty hazel indigo jolly
    lucky mellow minty misty nimble olive paper plucky quiet rapid rusty salty silver sleepy sly snowy solar sunny tidy
    velvet wily witty wooden zesty""".split()  # noqa: SIM905
_SECOND = """acorn anagram badger biscuit comet comma crane falcon fern finch fox gecko glyph heron kettle koala lantern
    lark lemur lynx magpie maple marmot moth newt otter owl pebble pixel puffin quill raven rebus riddle serif sonnet
    teapot tile vowel walrus""".split()  # noqa: SIM905


class Person(NamedTuple):
    pk: int
    skill: float  # on the scale of ratings


class Crowd:
    """A few play a great deal, and most a little."""

    def __init__(self, luck: Random, veteran: Person, members: list[Person], guests: list[Person]) -> None:
        self.luck, self.veteran, self.guests = luck, veteran, guests
        self.members = sorted(members, key=lambda person: person.skill)
        keenness = list(accumulate(min(luck.lognormvariate(0, 1), 15) for _ in members))
        self._draws = sorted(luck.choices(range(len(members)), cum_weights=keenness, k=20 * len(members)))
        self.rivals = luck.sample(self.members, 5)  # whom the veteran meets again and again

    def member(self) -> Person:
        return self.members[self.luck.choice(self._draws)]

    def anyone(self) -> Person:
        return self.luck.choice(self.guests) if self.luck.random() < 0.1 else self.member()

    def opponent_of_veteran(self) -> Person:
        return self.luck.choice(self.rivals) if self.luck.random() < 0.25 else self.member()

    def table(self, size: int, draw: Callable[[], Person], *, first: Person | None = None) -> list[Person]:
        seated = [first or draw()]
        while len(seated) < size:
            if (person := draw()) not in seated:
                seated.append(person)
        return seated


def invent(size: Size, luck: Random) -> Crowd:
    """Nobody can sign in as any of them."""
    taken = {name.upper() for name in User.objects.values_list("username", flat=True)}
    first = next_id(User)
    people = [Person(pk, luck.gauss(1200, 220)) for pk in range(first, first + size.players)]
    veteran, guests = Person(first, 1420), people[-(size.players // 10) :]
    opening, no_password = timezone.now() - timedelta(days=size.days + 1), make_password(None)

    def row(person: Person) -> tuple[object, ...]:
        guest = person.pk >= guests[0].pk
        while (name := names.guest_name() if guest else _handle(luck)).upper() in taken:
            pass
        taken.add(name.upper())
        joined = instant(opening.timestamp() - luck.uniform(0, 30 * 86400))
        return person.pk, new_id(), name, no_password, guest, person.pk == first or luck.random() > 0.02, joined

    load(User, "id public_id username password is_guest public joined_at", map(row, people))
    crowd = Crowd(luck, veteran, people[1 : -len(guests)], guests)
    load(Follow, "owner_id target_id", sorted(_follows(crowd, size)))
    return crowd


def _handle(luck: Random) -> str:
    first, second = luck.choice(_FIRST), luck.choice(_SECOND)
    name = luck.choice([f"{first}_{second}", f"{first}-{second}", first.title() + second.title(), first + second])
    return name + str(luck.randrange(2, 1000)) if luck.random() < 0.2 else name


def _follows(crowd: Crowd, size: Size) -> set[tuple[int, int]]:
    friends = [*crowd.rivals, *(crowd.member() for _ in range(10 + size.veteran_games // 100))]
    pairs = [(crowd.member(), crowd.member()) for _ in range(2 * size.players)]
    pairs += [pair for friend in friends for pair in ((crowd.veteran, friend), (friend, crowd.veteran))]
    return {(owner.pk, target.pk) for owner, target in pairs if owner != target}
