import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import wordgame.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("membership", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ladder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.CharField(default=wordgame.core.ids.new_id, editable=False, max_length=12, unique=True),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "system",
                    models.CharField(
                        choices=[
                            ("elo", "Elo"),
                            ("wordsteal", "Wordsteal"),
                            ("harkness", "Harkness"),
                            ("uscf", "USCF"),
                        ],
                        max_length=9,
                    ),
                ),
                ("start_rating", models.IntegerField(blank=True, help_text="Empty for the system's own.", null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deleted", models.BooleanField(default=False, help_text="Hidden, and about to be removed.")),
                ("edition", models.PositiveIntegerField(default=0)),
                ("last_number", models.PositiveIntegerField(default=0)),
                ("last_played", models.BigIntegerField(null=True)),
                ("game_count", models.PositiveIntegerField(default=0, verbose_name="games")),
                ("table_count", models.PositiveIntegerField(default=0, help_text="Games of more than two players.")),
                ("lease", models.CharField(blank=True, max_length=12)),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ladders", to="membership.club"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.CharField(default=wordgame.core.ids.new_id, editable=False, max_length=12, unique=True),
                ),
                ("name", models.CharField(max_length=80)),
                ("key", models.TextField(editable=False)),
                (
                    "listed",
                    models.BooleanField(
                        default=True, help_text="False once removed, and until their import is complete."
                    ),
                ),
                ("start_rating", models.IntegerField(null=True)),
                ("start_games", models.PositiveIntegerField(default=0, verbose_name="games already played")),
                ("start_peak", models.IntegerField(null=True)),
                (
                    "ladder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="ladders.ladder",
                    ),
                ),
                (
                    "merged_into",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField(help_text="In order of entry, and never used again.")),
                ("played", models.BigIntegerField()),
                ("score_1", models.FloatField()),
                ("score_2", models.FloatField()),
                ("score_3", models.FloatField(blank=True, null=True)),
                ("score_4", models.FloatField(blank=True, null=True)),
                (
                    "match",
                    models.CharField(blank=True, help_text="Its id, if it was played on this server.", max_length=12),
                ),
                (
                    "ladder",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.ladder",
                    ),
                ),
                (
                    "player_1",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
                (
                    "player_2",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
                (
                    "player_3",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
                (
                    "player_4",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("edition", models.PositiveIntegerField()),
                ("standings", models.TextField()),
                ("against", models.TextField()),
                ("curve", models.TextField()),
                (
                    "ladder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="ladders.ladder",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.CharField(default=wordgame.core.ids.new_id, editable=False, max_length=12, unique=True),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("add", "Add"),
                            ("edit", "Edit"),
                            ("delete", "Delete"),
                            ("settings", "Settings"),
                            ("start", "Start"),
                            ("merge", "Merge"),
                            ("remove", "Remove"),
                            ("import", "Import"),
                            ("rename", "Rename"),
                            ("link", "Link"),
                        ],
                        max_length=8,
                    ),
                ),
                ("game", models.PositiveIntegerField(help_text="The number of the game that it concerns.", null=True)),
                ("before", models.JSONField(default=dict)),
                ("after", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("done", "Done"), ("failed", "Failed")],
                        default="waiting",
                        max_length=7,
                    ),
                ),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("error", models.TextField(blank=True)),
                (
                    "by",
                    models.ForeignKey(
                        help_text="Empty for a club match.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ladder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="ladders.ladder"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="ladders.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StepBlock",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("edition", models.PositiveIntegerField()),
                ("block", models.PositiveIntegerField()),
                ("steps", models.TextField()),
                (
                    "ladder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="ladders.ladder",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("ladder", "key"), name="one_player_per_name"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("ladder", "user"), name="one_player_per_member"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["ladder", "played", "number"], name="games_in_order"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player_1", "played", "number"], name="games_in_seat_1"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player_2", "played", "number"], name="games_in_seat_2"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("player_3__isnull", False)),
                fields=["player_3", "played", "number"],
                name="games_in_seat_3",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("player_4__isnull", False)),
                fields=["player_4", "played", "number"],
                name="games_in_seat_4",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("ladder", "number"), name="one_game_per_number"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("ladder", "edition", "player"), name="one_club_rating"),
        ),
        migrations.AddIndex(
            model_name="revision",
            index=models.Index(
                condition=models.Q(("status", "waiting")), fields=["ladder", "id"], name="waiting_revisions"
            ),
        ),
        migrations.AddIndex(
            model_name="revision",
            index=models.Index(fields=["ladder", "game"], name="revisions_by_game"),
        ),
        migrations.AddConstraint(
            model_name="stepblock",
            constraint=models.UniqueConstraint(fields=("ladder", "edition", "block"), name="one_step_block"),
        ),
    ]
