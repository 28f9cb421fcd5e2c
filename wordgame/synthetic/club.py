"""A public club that the veteran runs, with a ladder of weekly meetings."""

from datetime import time, timedelta
from random import Random

from django.db import transaction

from accounts.models import User, utc_today
from clubs.ladders import services as ladders
from clubs.membership import services as membership
from clubs.results import services as results
from matches.rules import elo
from wordgame.synthetic.people import Crowd
from wordgame.synthetic.sizes import Size

GAMES_AN_EVENING = 4
MOST_EVENINGS = 12


@transaction.atomic
def found(size: Size, crowd: Crowd, luck: Random) -> None:
    people = sorted({crowd.veteran, *crowd.rivals, *luck.sample(crowd.members, 4)})
    users = User.objects.in_bulk([person.pk for person in people])
    description = "Invented players who meet once a week."
    owner = membership.found(owner=users[crowd.veteran.pk], name="The Vowel Club", description=description, public=True)
    for person in people:
        membership.join(user=users[person.pk], code=owner.club.invitation or "")
    ladder = ladders.create(access=owner, name="Club nights", system="elo")
    for weeks_ago in range(min(MOST_EVENINGS, size.days // 7), 0, -1):
        for game in range(GAMES_AN_EVENING):
            pair = luck.sample(people, 2)
            if luck.random() > elo.expected_score(int(pair[0].skill), int(pair[1].skill)):
                pair.reverse()
            scores = (luck.randrange(120, 200), luck.randrange(20, 120))
            seats = [{"member": users[each.pk].name, "score": score} for each, score in zip(pair, scores, strict=True)]
            day = utc_today() - timedelta(weeks=weeks_ago)
            results.report(access=owner, ladder=ladder, seats=seats, day=day, clock=time(19, 15 * game))
