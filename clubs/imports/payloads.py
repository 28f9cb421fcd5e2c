from typing import TypedDict

from clubs.imports.models import Upload
from clubs.imports.previews import PreviewPayload
from clubs.revisions.payloads import RevisionPayload, revision_payload


class ImportPayload(TypedDict):
    id: str
    name: str
    reading: bool
    preview: PreviewPayload | None
    revision: RevisionPayload | None


def import_payload(upload: Upload) -> ImportPayload:
    return {
        "id": upload.public_id,
        "name": upload.name,
        "reading": upload.read_at is not None,
        "preview": None if upload.read_at else upload.preview,
        "revision": revision_payload(upload.revision) if upload.revision else None,
    }
