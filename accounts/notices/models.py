from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from wordgame.core.models import Public


class Notice(Public):
    """The latest word to one player on one topic. Rows with a `mail_at` are the outbox."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    sender = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    topic = models.CharField(max_length=80)
    version = models.PositiveIntegerField(default=0, help_text="Of the topic, when this was written.")
    kind = models.CharField(max_length=30)
    text = models.TextField()
    url = models.TextField(blank=True, help_text="A path on this site.")
    details = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    opened = models.BooleanField(default=False)
    mail_at = models.DateTimeField(null=True, help_text="When to e-mail it, if it is unread and the player has asked.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "topic"], name="one_notice_per_topic")]
        indexes = [models.Index(fields=["mail_at"], condition=Q(mail_at__isnull=False), name="notice_outbox")]

    def __str__(self) -> str:
        return self.text


class Subscription(models.Model):
    """A player's request for notices by e-mail."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="subscription")
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"E-mail since {self.since:%Y-%m-%d}"
