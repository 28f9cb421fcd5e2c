"""Log lines that hold no secret. An exception's text may quote an answer, a token or a whole row, so it is left out."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

# Their text is made of names from the source.
_HARMLESS = (AttributeError, ImportError, NameError)


class DiscreetFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        # Libraries put the exception into the message too.
        for error in _chain(record.exc_info[1] if record.exc_info else None):
            for text in filter(None, (repr(error), str(error))):
                record.message = record.message.replace(text, _describe(error))
        return super().formatMessage(record)

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another formatter's, which would be used as it is
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        return "\nwhich led to:\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(error.__traceback__))}{_describe(error)}"
            for error in reversed(list(_chain(ei[1])))
        )


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _describe(error: BaseException) -> str:
    codes = (getattr(error, name, None) for name in ("strerror", "sqlstate", "sqlite_errorname", "smtp_code"))
    detail = str(error) if isinstance(error, _HARMLESS) else next(filter(None, codes), None)
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__
