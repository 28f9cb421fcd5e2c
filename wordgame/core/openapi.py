from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator


class DescribedOnce(SchemaGenerator):
    """The routes never change while a process runs, and describing them takes a tenth of a second."""

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        return _document()


@cache
def _document() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
