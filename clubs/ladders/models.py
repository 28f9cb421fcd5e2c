"""Games are the facts. Ratings and steps are worked out from them, and belong to an edition.

A long change writes its games above `Ladder.last_number` and its ratings as the next `Ladder.edition`, a little at a
time, where no reader looks. Moving those two numbers then shows all of it at once.
"""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from clubs.files import MAX_NAME_LENGTH, Start
from clubs.membership.models import MAX_TITLE_LENGTH, Club
from clubs.systems import SYSTEMS
from wordgame.core.models import Public

SEATS = range(1, 5)
PLAYER_COLUMNS = tuple(f"player_{seat}_id" for seat in SEATS)
SCORE_COLUMNS = tuple(f"score_{seat}" for seat in SEATS)


class Ladder(Public):
    club = models.ForeignKey(Club, models.CASCADE, related_name="ladders")
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    system = models.CharField(max_length=9, choices=[(system.id, system.name) for system in SYSTEMS.values()])
    start_rating = models.IntegerField(null=True, blank=True, help_text="Empty for the system's own.")
    created_at = models.DateTimeField(default=timezone.now)
    deleted = models.BooleanField(default=False, help_text="Hidden, and about to be removed.")

    edition = models.PositiveIntegerField(default=0)
    last_number = models.PositiveIntegerField(default=0)
    last_played = models.BigIntegerField(null=True)
    game_count = models.PositiveIntegerField("games", default=0)
    table_count = models.PositiveIntegerField(default=0, help_text="Games of more than two players.")

    # Whoever is applying a revision, and until when nobody else may.
    lease = models.CharField(max_length=12, blank=True)
    leased_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class Player(Public):
    """A name on a ladder, with or without an account."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="players", db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    key = models.TextField(editable=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Their games count for that player, and so does this spelling in any later file.
    merged_into = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+", db_constraint=False)
    listed = models.BooleanField(default=True, help_text="False once removed, and until their import is complete.")
    start_rating = models.IntegerField(null=True)
    start_games = models.PositiveIntegerField("games already played", default=0)
    start_peak = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ladder", "key"], name="one_player_per_name"),
            models.UniqueConstraint(fields=["ladder", "user"], name="one_player_per_member"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def start(self) -> Start:
        return Start(self.start_rating, self.start_games, self.start_peak)


def _seat(*, optional: bool = False) -> models.ForeignKey:
    # PostgreSQL would check each of an import's keys in a trigger of its own.
    return models.ForeignKey(
        Player, models.DO_NOTHING, null=optional, blank=optional, related_name="+", db_constraint=False, db_index=False
    )


class Game(models.Model):
    ladder = models.ForeignKey(Ladder, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False)
    number = models.PositiveIntegerField(help_text="In order of entry, and never used again.")
    played = models.BigIntegerField()  # see `times`
    player_1 = _seat()
    score_1 = models.FloatField()
    player_2 = _seat()
    score_2 = models.FloatField()
    player_3 = _seat(optional=True)
    score_3 = models.FloatField(null=True, blank=True)
    player_4 = _seat(optional=True)
    score_4 = models.FloatField(null=True, blank=True)
    match = models.CharField(max_length=12, blank=True, help_text="Its id, if it was played on this server.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ladder", "number"], name="one_game_per_number")]
        indexes = [
            models.Index(fields=["ladder", "played", "number"], name="games_in_order"),
            *(
                models.Index(
                    fields=[f"player_{seat}", "played", "number"],
                    condition=Q(**{f"player_{seat}__isnull": False}) if seat > 2 else None,
                    name=f"games_in_seat_{seat}",
                )
                for seat in SEATS
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"


class Rating(models.Model):
    """A `book.Record`, as JSON in three parts so that each page reads only its own."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="+", db_index=False)
    edition = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False)
    standings = models.TextField()
    against = models.TextField()
    curve = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ladder", "edition", "player"], name="one_club_rating")]

    def __str__(self) -> str:
        return f"Player {self.player_id} in edition {self.edition}"


class StepBlock(models.Model):
    """The `book.Step`s of a run of game numbers, as JSON. A row for each game would make every correction slow."""

    SIZE = 128

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="+", db_index=False)
    edition = models.PositiveIntegerField()
    block = models.PositiveIntegerField()
    steps = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ladder", "edition", "block"], name="one_step_block")]

    def __str__(self) -> str:
        return f"Block {self.block} in edition {self.edition}"


class Revision(Public):
    """A change to a ladder: waiting its turn, and then on record."""

    class Kind(models.TextChoices):
        ADD = "add"
        EDIT = "edit"
        DELETE = "delete"
        SETTINGS = "settings"
        START = "start"
        MERGE = "merge"
        REMOVE = "remove"
        IMPORT = "import"
        # These two change no rating, so they are done when they are made.
        RENAME = "rename"
        LINK = "link"

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="revisions")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", help_text="Empty for a club match.")
    kind = models.CharField(max_length=8, choices=Kind)
    game = models.PositiveIntegerField(null=True, help_text="The number of the game that it concerns.")
    player = models.ForeignKey(Player, models.DO_NOTHING, null=True, related_name="+", db_constraint=False)
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=7, choices=Status, default=Status.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["ladder", "id"], condition=Q(status="waiting"), name="waiting_revisions"),
            models.Index(fields=["ladder", "game"], name="revisions_by_game"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.public_id}"
