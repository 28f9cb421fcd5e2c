"""Making reports, and judging reports and flags."""

from django.db import transaction

from accounts.models import User
from accounts.notices.services import Draft, notify
from accounts.social.selectors import player_named
from matches.play import selectors as matches
from matches.play.tables import Table
from moderation.models import Action, Case, Flag, Report
from moderation.services import audit
from moderation.services.audit import Order
from wordgame.core import database
from wordgame.core.refusals import Code, Refusal, invalid

_THANKS: dict[str, str] = {
    Case.Status.UPHELD: "A moderator has acted on your report. Thank you.",
    Case.Status.DISMISSED: "A moderator has looked into your report, and found nothing to act on.",
}


@transaction.atomic
def report(*, reporter: User, reason: str, player: str = "", match: str = "", details: str = "") -> tuple[Report, bool]:
    """Also says whether it is new: the same report again, while the first is open, is that one."""
    if not player and not match:
        raise invalid("player", "Say which player or which match you are reporting.")
    if reason == Report.Reason.OTHER and not details:
        raise invalid("details", "Say what happened.")
    table = matches.table(match) if match else None
    player_id = _seated(table, player, reporter) if table else player_named(player).pk
    if player_id == reporter.pk:
        raise invalid("player", "You can't report yourself.")
    database.lock(f"reports by {reporter.pk}")
    about = {"player_id": player_id, "match_id": table.pk if table else None, "reason": reason, "details": details}
    earlier = reporter.reports_made.filter(status=Case.Status.OPEN, **about).first()
    return (earlier, False) if earlier else (reporter.reports_made.create(**about), True)


@transaction.atomic
def judge(*, order: Order, case: Report | Flag, status: str) -> None:
    """Dismisses, upholds or reopens it."""
    audit.begin(order)
    case.refresh_from_db()
    if case.is_open == (status == Case.Status.OPEN):
        raise Refusal(Code.NO_EFFECT, f"It is {case.status} already.")
    _check_may_judge(order, case)
    if (
        isinstance(case, Flag)
        and status == Case.Status.OPEN
        and case.player.flags.filter(sign=case.sign, status=status)
    ):
        raise Refusal(Code.NO_EFFECT, "This player has a newer flag of the same kind open.")
    _set_status(case, status)
    summary = f"{'Reopened' if case.is_open else status.capitalize()} {case._meta.verbose_name} {case.pk}"
    audit.record(order._replace(case=case), Action.Kind.JUDGEMENT, summary, player=case.player)


def uphold(order: Order) -> None:
    """An action taken in answer to a case closes it. Joins the action's transaction."""
    if order.case:
        _check_may_judge(order, order.case)
        order.case.refresh_from_db()
        if order.case.status != Case.Status.UPHELD:
            _set_status(order.case, Case.Status.UPHELD)


def _check_may_judge(order: Order, case: Report | Flag) -> None:
    if case.player and not order.moderator.is_superuser:
        audit.check_not_staff(case.player)


def _set_status(case: Case, status: str) -> None:
    case.status = status
    case.save(update_fields=["status"])
    if isinstance(case, Report) and case.reporter_id and status in _THANKS:
        details = {"report": case.public_id, "status": status}
        notify([Draft(case.reporter_id, "report", _THANKS[status], "/standing", details, f"report:{case.public_id}")])


def _seated(table: Table, name: str, reporter: User) -> int | None:
    """The player of that name, who may be a guest; without a name, the only other person at the table, if any."""
    people = {player.name.lower(): player.user_id for player in table.players if player and player.user_id}
    if not name:
        others = set(people.values()) - {reporter.pk}
        return others.pop() if len(others) == 1 else None
    if name.lower() not in people:
        raise invalid("player", "Nobody of that name plays in that match.")
    return people[name.lower()]
