from collections.abc import Collection

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import TextField
from django.db.models.functions import Cast

from accounts.models import User
from accounts.privacy.registry import erases, exports
from moderation import selectors
from moderation.models import RecentPlay, Report, Suggestion
from moderation.payloads import report_payload, suggestion_payload
from moderation.services import audit
from wordgame.core import database


@exports("reports")
def reports(player: User) -> list[object]:
    """Those they made. One about them would give its reporter away."""
    return list(map(report_payload, selectors.reports_by(player)))


@exports("word_suggestions")
def suggestions(player: User) -> list[object]:
    return list(map(suggestion_payload, player.suggestions.order_by("pk")))


@erases
def erase(player_ids: Collection[int]) -> None:
    """Their reports stay for the moderators, without their words. The audit log is never changed."""
    database.lock(audit.LOCK)  # a sanction takes the player's row and the queue in the other order
    Report.objects.filter(reporter__in=player_ids).update(reporter=None, details="")
    Suggestion.objects.filter(player__in=player_ids).delete()
    edits = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    edits.filter(object_id__in=list(map(str, player_ids))).update(object_repr="A deleted account")
    # A row of the log doesn't say whose address it was, so it keeps only those that somebody else still has.
    kept = EmailAddress.objects.exclude(user__in=player_ids).values(key=Cast("pk", TextField()))
    edits = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(EmailAddress))
    edits.exclude(object_id__in=kept).update(object_repr="A deleted address")
    RecentPlay.objects.filter(player__in=player_ids).delete()
