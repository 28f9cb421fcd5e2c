"""Collects and compresses the static files once for each fingerprint."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from servestatic.compress import Compressor

RELEASES_KEPT = 3
UNUSED = ["rest_framework", "redoc", "swagger-ui-standalone-preset.js", "*.map"]


def collect() -> None:
    root = Path(settings.STATIC_ROOT)
    if root.exists():
        return
    root.parent.mkdir(exist_ok=True)
    compressor = Compressor(quiet=True, use_brotli=False, use_zstd=False)
    with tempfile.TemporaryDirectory(dir=root.parent.parent) as scratch:
        draft = Path(scratch, "static")
        for finder in get_finders():
            for name, storage in finder.list(UNUSED):
                target = draft / name
                if not target.exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(storage.path(name), target)
                    if compressor.should_compress(name):
                        compressor.compress(str(target))
        with suppress(OSError):  # another server got there first
            draft.rename(root)
    for old in sorted(root.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-RELEASES_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
