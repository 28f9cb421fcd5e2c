from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from clubs.ladders.models import Ladder, Revision
from wordgame.core.models import Public


class Upload(Public):
    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="uploads")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=100)
    size = models.PositiveIntegerField("bytes")
    created_at = models.DateTimeField(default=timezone.now)
    options = models.JSONField(default=dict, help_text="Corrections to how it is read.")
    version = models.PositiveIntegerField(default=0, help_text="Rises with each correction.")
    read_at = models.DateTimeField(null=True, help_text="When a worker may next try. Empty once it has been read.")
    preview = models.JSONField(null=True)
    fingerprint = models.CharField(max_length=64, blank=True)
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="uploads")

    class Meta:
        indexes = [models.Index(fields=["read_at"], condition=Q(read_at__isnull=False), name="unread_uploads")]

    def __str__(self) -> str:
        return self.name


class Part(models.Model):
    """A file is kept in the database, where every server can read it, in pieces that are quick to write."""

    SIZE = 1_000_000

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Part of upload {self.upload_id}"
