from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import User


class Tie(models.Model):
    """Something that one player has chosen about another, who is not asked."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="%(class)ss", db_index=False)
    target = models.ForeignKey(User, models.CASCADE, related_name="%(class)ss_received")
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["owner", "id"], name="%(class)ss_in_order")]
        constraints = [
            models.UniqueConstraint(fields=["owner", "target"], name="one_%(class)s_per_pair"),
            models.CheckConstraint(condition=~Q(owner=F("target")), name="no_%(class)s_of_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.owner} {self._meta.model_name}s {self.target}"


class Follow(Tie):
    pass


class Block(Tie):
    pass
