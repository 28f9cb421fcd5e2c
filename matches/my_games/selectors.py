from django.db.models import Case, F, Q, QuerySet, When

from accounts.models import User
from accounts.social.selectors import blocked_either_way
from matches.play import selectors as matches
from matches.play.models import Seat
from matches.rules.match import Status


def open_seats(player: User) -> QuerySet[Seat]:
    """Your turn, then invitations to you, then their turn, then your own invitations; each by deadline."""
    invited = matches.kept_seats()
    urgency = Case(
        When(match__turn=F("number"), then=0),
        When(invited, then=1),
        When(match__status=Status.ACTIVE, then=2),
        default=3,
    )
    unwelcome = invited & Q(match__creator__in=blocked_either_way(player.pk))
    seats = matches.seats_of(player).filter(outcome=Seat.Outcome.OPEN).exclude(unwelcome)
    return seats.order_by(urgency, F("match__deadline").asc(nulls_last=True), "match_id")
