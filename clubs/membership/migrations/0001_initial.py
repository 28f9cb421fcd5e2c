import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import wordgame.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.CharField(default=wordgame.core.ids.new_id, editable=False, max_length=12, unique=True),
                ),
                ("name", models.CharField(max_length=60)),
                ("description", models.CharField(blank=True, max_length=500)),
                ("public", models.BooleanField(default=False, help_text="Listed, with ladders that anyone can see.")),
                (
                    "time_zone",
                    models.CharField(default="UTC", help_text="Games are dated by this zone's clocks.", max_length=64),
                ),
                (
                    "invitation",
                    models.CharField(
                        blank=True, db_index=True, default=wordgame.core.ids.new_id, editable=False, max_length=12
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deleted", models.BooleanField(default=False, help_text="Hidden, and about to be removed.")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[("member", "Member"), ("organiser", "Organiser"), ("owner", "Owner")],
                        default="member",
                        max_length=9,
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="membership.club",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "user"), name="one_membership"),
                    models.UniqueConstraint(condition=models.Q(("role", "owner")), fields=("club",), name="one_owner"),
                ],
            },
        ),
    ]
