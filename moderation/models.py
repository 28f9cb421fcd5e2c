from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from matches.play.models import Match
from matches.rules.options import LENGTHS
from moderation.signs import Sign
from wordgame.core.models import Ledger, Public

LONGEST_DETAILS = 1000


class Case(Public):
    """Something that waits for a moderator's judgement."""

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN, db_index=True)
    created_at = models.DateTimeField("opened", default=timezone.now)

    class Meta:
        abstract = True

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN


class Report(Case):
    class Reason(models.TextChoices):
        CHEATING = "cheating"
        THROWING = "throwing", "Losing on purpose"
        STALLING = "stalling", "Stalling or leaving"
        NAME = "name", "An offensive name"
        OTHER = "other", "Something else"

    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="reports_made")
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="reports", verbose_name="about")
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="reports")
    reason = models.CharField(max_length=8, choices=Reason)
    details = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk}: {self.get_reason_display().lower()}"


class Flag(Case):
    """A pattern that the scan found in a player's ranked matches."""

    player = models.ForeignKey(User, models.PROTECT, related_name="flags")
    sign = models.CharField(max_length=13, choices=[(sign.value, sign.label) for sign in Sign])
    evidence = models.TextField()
    matches = models.JSONField(help_text="The keys of the matches that show it, oldest first.")
    through = models.BigIntegerField(help_text="The last rating ledger row that it takes in.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "sign"], condition=Q(status="open"), name="one_flag")]

    def __str__(self) -> str:
        return f"Flag {self.pk}: {self.get_sign_display().lower()}"


class Suggestion(Case):
    class Kind(models.TextChoices):
        MISSING = "missing", "A missing word"
        UNFIT = "unfit", "An unfit answer"

    player = models.ForeignKey(User, models.CASCADE, related_name="suggestions", db_index=False)
    word = models.CharField(max_length=LENGTHS[-1], db_index=True)
    kind = models.CharField(max_length=7, choices=Kind)
    secret_until = models.DateTimeField(default=timezone.now, help_text="Later, if the word is a Daily's.")

    class Meta:
        verbose_name = "word suggestion"
        constraints = [models.UniqueConstraint(fields=["player", "word", "kind"], name="one_suggestion_per_word")]

    def __str__(self) -> str:
        return f"{self.word.upper()}: {self.get_kind_display().lower()}"


class Action(Ledger):
    """The audit log. Summaries name nobody, so that deleting an account leaves no name in it."""

    class Kind(models.TextChoices):
        SANCTION = "sanction"
        LIFT = "lift", "Sanction lifted"
        VOID = "void", "Match voided"
        SETTLE = "settle", "Dispute settled"
        REFUND = "refund"
        COINS = "coins"
        WORD = "word", "Word lists"
        JUDGEMENT = "judgement"
        APPOINTMENT = "appointment"

    moderator = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Empty for a command.")
    kind = models.CharField(max_length=11, choices=Kind)
    summary = models.TextField()
    reason = models.TextField(blank=True)
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+")
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="actions")
    flag = models.ForeignKey(Flag, models.PROTECT, null=True, related_name="actions")

    class Meta:
        verbose_name = "audit log row"
        verbose_name_plural = "audit log"

    def __str__(self) -> str:
        return self.summary


class RecentPlay(models.Model):
    """What the scan remembers of a player, so that it reads each match once."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    observations = models.JSONField(help_text="Each a `signs.Observation`, oldest first.")

    def __str__(self) -> str:
        return f"{len(self.observations)} matches"


class ScanCursor(models.Model):
    """The single row that says how far into the rating ledger the scan has read."""

    through = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Through row {self.through}"
