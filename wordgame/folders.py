"""Where the server's own files live."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import django

PACKAGE = Path(__file__).resolve().parent


def assets(name: str) -> Path:
    """`templates` or `static`: a checkout's own, or else the copy that a wheel carries inside the package."""
    in_checkout = (PACKAGE.parent / "manage.py").exists()
    return (PACKAGE.parent if in_checkout else PACKAGE) / name


def static_fingerprint() -> str:
    """Changes whenever a static file does, and is the same on every server of one release."""
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(assets("static").rglob("*")):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def secret_key(data_dir: Path) -> str:
    """The key kept in the data folder, made on first use."""
    path = data_dir / "secret_key"
    if not path.exists():
        # Linking a finished file (mode 600) lets servers that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def keep_secret_key(data_dir: Path, key: str) -> None:
    path = data_dir / "secret_key"
    path.touch(mode=0o600)
    path.write_text(key)
