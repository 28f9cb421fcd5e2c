from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.notices import selectors as inbox
from accounts.notices.models import Notice
from matches.play.models import Event, Seat
from matches.rules.clocks import CLOCKS, Pace
from matches.rules.match import Kind, Status

PAIRED = "paired"
CHALLENGE = "challenge"
YOUR_TURN = "your_turn"
LOW_CLOCK = "low_clock"
MATCH_OVER = "match_over"

LOW_CLOCK_SHARE = 4  # the warning comes with a quarter of the time for a move left


def overtaken() -> Q:
    """A call to a match is spent once the player has acted there, or the match is over. Its topic is the match's id."""
    acted = Event.objects.filter(
        match=OuterRef("match"), seat=OuterRef("number"), version__gt=OuterRef(OuterRef("version"))
    ).exclude(kind=Kind.DRAW)
    awaited = Seat.objects.filter(
        ~Exists(acted), match__public_id=OuterRef("topic"), user=OuterRef("user"), outcome=Seat.Outcome.OPEN
    )
    return Q(~Exists(awaited), kind__in=(PAIRED, CHALLENGE, YOUR_TURN, LOW_CLOCK))


def seats_to_warn(now: int) -> QuerySet[Seat]:
    """The correspondence seats on move whose time is nearly out, and who have not been told so in this turn."""
    nearly_out = Q()
    for clock in CLOCKS.values():
        if clock.pace is Pace.CORRESPONDENCE and clock.budget_ms:
            nearly_out |= Q(match__clock=clock.id, match__deadline__lte=now + clock.budget_ms // LOW_CLOCK_SHARE)
    warned = Notice.objects.filter(
        ~overtaken(), user=OuterRef("user"), topic=OuterRef("match__public_id"), kind=LOW_CLOCK
    )
    return Seat.objects.filter(
        nearly_out,
        ~Exists(warned),
        match__deadline__gt=now,
        match__status=Status.ACTIVE,
        number=F("match__turn"),
        user__isnull=False,
    )


inbox.overtaken.append(overtaken())
