from matches.bots.models import Turn

BATCH = 200


def matches_due(*, by: int) -> list[int]:
    """The primary keys of the matches in which a bot should have moved by then, the longest overdue first."""
    return list(Turn.objects.filter(due_at__lte=by).order_by("due_at").values_list("pk", flat=True)[:BATCH])
