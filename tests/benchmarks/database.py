"""Importing this sets Django up on the database that the environment names, or else on a new SQLite file."""

import os
import tempfile

import django

_scratch = tempfile.TemporaryDirectory()
os.environ.setdefault("WORDGAME_DATA_DIR", _scratch.name)
os.environ["DJANGO_SETTINGS_MODULE"] = "wordgame.settings"
django.setup()
