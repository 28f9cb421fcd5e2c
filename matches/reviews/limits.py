from django.http import HttpRequest

from accounts.models import User
from wordgame.core.rate_limits import Limit, address

REVIEWS = Limit("reviews", 60, 60)
ADDRESS_REVIEWS = Limit("reviews from this address", 1200, 60)


def count_review(request: HttpRequest, player: User | None) -> None:
    if player:
        REVIEWS.spend(player.pk)
    ADDRESS_REVIEWS.spend(address(request))
