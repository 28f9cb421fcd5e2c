"""`python -m tests.support.on_postgres COMMAND...` runs a command with DATABASE_URL set to a throwaway PostgreSQL."""

import os
import subprocess
import sys

from tests.support.services import postgres

if __name__ == "__main__":
    with postgres() as database:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": database.url}))
