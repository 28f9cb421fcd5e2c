from collections.abc import Callable
from random import Random

from accounts.models import User
from matches.ratings.models import RatingEntry
from moderation.models import ScanCursor
from wordgame.synthetic import club, loading, past_matches, past_solo, people, present
from wordgame.synthetic.sizes import Size


def fill(size: Size, *, seed: int, say: Callable[[str], None]) -> User:
    """Returns the veteran. The past is written all or not at all."""
    luck = Random(seed)
    with loading.in_bulk([*people.MODELS, *past_matches.MODELS, *past_solo.MODELS]):
        say(f"Inventing {size.players:,} players")
        crowd = people.invent(size, luck)
        say(f"Playing {size.matches:,} matches")
        last_real = loading.next_id(RatingEntry) - 1
        past_matches.History(size, crowd, luck).write()
        # The scan for cheating would spend hours on invented games before it reached a real one.
        ScanCursor.objects.get_or_create(pk=1)
        ScanCursor.objects.filter(through__gte=last_real).update(through=loading.next_id(RatingEntry) - 1)
        say(f"Playing {size.solo_games:,} Solo games")
        past_solo.History(size, crowd, luck).write()
        say("Building indexes")
    say("Founding a club")
    club.found(size, crowd, luck)
    say("Opening today's matches")
    present.open_matches(size, crowd, luck)
    return User.objects.get(pk=crowd.veteran.pk)
