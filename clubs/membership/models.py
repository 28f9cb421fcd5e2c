from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from wordgame.core.ids import LENGTH, new_id
from wordgame.core.models import Public

MAX_TITLE_LENGTH = 60


class Club(Public):
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    description = models.CharField(max_length=500, blank=True)
    public = models.BooleanField(default=False, help_text="Listed, with ladders that anyone can see.")
    time_zone = models.CharField(max_length=64, default="UTC", help_text="Games are dated by this zone's clocks.")
    invitation = models.CharField(max_length=LENGTH, db_index=True, blank=True, default=new_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted = models.BooleanField(default=False, help_text="Hidden, and about to be removed.")

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    """Each can do all that the ones before it can."""

    MEMBER = "member"
    ORGANISER = "organiser"
    OWNER = "owner"


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=9, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="one_membership"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"
