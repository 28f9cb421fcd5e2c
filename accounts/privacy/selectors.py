from collections.abc import Iterator

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from accounts.models import User
from accounts.privacy.registry import parts

_encode = DjangoJSONEncoder().encode


def download(player: User) -> Iterator[str]:
    """The text of one JSON object, in pieces, so that years of games are never all in memory as objects."""
    yield f'{{"downloaded_at": {_encode(timezone.now())}'
    for key, export in parts().exports.items():
        yield f",\n{_encode(key)}: "
        value = export(player)
        if isinstance(value, Iterator):
            yield "["
            yield from (f"{',' if index else ''}\n  {_encode(item)}" for index, item in enumerate(value))
            yield "]"
        else:
            yield _encode(value)
    yield "}\n"
