import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import wordgame.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("ladders", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.CharField(default=wordgame.core.ids.new_id, editable=False, max_length=12, unique=True),
                ),
                ("name", models.CharField(max_length=100)),
                ("size", models.PositiveIntegerField(verbose_name="bytes")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("options", models.JSONField(default=dict, help_text="Corrections to how it is read.")),
                ("version", models.PositiveIntegerField(default=0, help_text="Rises with each correction.")),
                (
                    "read_at",
                    models.DateTimeField(
                        help_text="When a worker may next try. Empty once it has been read.", null=True
                    ),
                ),
                ("preview", models.JSONField(null=True)),
                ("fingerprint", models.CharField(blank=True, max_length=64)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ladder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="uploads", to="ladders.ladder"
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="uploads",
                        to="ladders.revision",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Part",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("data", models.BinaryField()),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parts", to="imports.upload"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="upload",
            index=models.Index(
                condition=models.Q(("read_at__isnull", False)), fields=["read_at"], name="unread_uploads"
            ),
        ),
    ]
