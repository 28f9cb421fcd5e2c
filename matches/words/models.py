from django.db import models
from django.utils import timezone

from matches.rules.options import LENGTHS


class Override(models.Model):
    """A moderator's change to the committed lists."""

    class Kind(models.TextChoices):
        ACCEPTED = "accepted", "Accepted as a guess"
        WITHDRAWN = "withdrawn", "Taken out of the answers"

    word = models.CharField(max_length=LENGTHS[-1], unique=True)
    kind = models.CharField("change", max_length=9, choices=Kind)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "word change"

    def __str__(self) -> str:
        return self.word.upper()
