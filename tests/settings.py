"""The real settings, on a throwaway data folder. DATABASE_URL picks PostgreSQL, as it does in production."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("WORDGAME_") or name in ("REDIS_URL", "EMAIL_URL")]:
    del os.environ[name]
os.environ["WORDGAME_DATA_DIR"] = tempfile.mkdtemp(prefix="wordgame-tests-")
atexit.register(shutil.rmtree, os.environ["WORDGAME_DATA_DIR"], ignore_errors=True)

from wordgame.settings import *  # noqa: E402, F403
from wordgame.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, not memory, so that race tests meet SQLite's real locking.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
