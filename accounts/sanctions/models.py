from datetime import UTC, datetime

from django.db import models
from django.db.models.functions import Upper
from django.utils import timezone

from accounts import names
from accounts.models import User
from wordgame.core.models import Public

FOR_EVER = datetime(9000, 1, 1, tzinfo=UTC)
LONGEST_REASON = 300


class Sanction(Public):
    """In force until `ends_at`, so neither expiry nor reversal needs a job."""

    class Kind(models.TextChoices):
        WARNING = "warning"
        RENAME = "rename", "Change of name"
        BAR = "bar", "Bar from ranked play"
        SUSPENSION = "suspension"

    player = models.ForeignKey(User, models.PROTECT, related_name="sanctions")
    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.CharField(max_length=LONGEST_REASON, help_text="The player reads this.")
    created_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(default=FOR_EVER)
    lifted = models.BooleanField(default=False, help_text="A moderator took it back at `ends_at`.")
    old_name = models.CharField(max_length=names.MAX_LENGTH, blank=True, help_text="Nobody may take it meanwhile.")

    class Meta:
        indexes = [models.Index(Upper("old_name"), name="withheld_names")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def in_force(self) -> bool:
        return timezone.now() < self.ends_at

    @property
    def expires_at(self) -> datetime | None:
        return None if self.ends_at == FOR_EVER else self.ends_at

    @property
    def term(self) -> str:
        return f"until {self.ends_at:%Y-%m-%d %H:%M} UTC" if self.expires_at else "until further notice"

    @property
    def sentence(self) -> str:
        """What the player is told."""
        openings: dict[str, str] = {
            self.Kind.WARNING: "A moderator has warned you.",
            self.Kind.RENAME: f"A moderator has changed your name from {self.old_name}.",
            self.Kind.BAR: f"You are barred from ranked play {self.term}.",
            self.Kind.SUSPENSION: f"Your account is suspended {self.term}.",
        }
        return f"{openings[self.kind]} Reason: {self.reason}"
