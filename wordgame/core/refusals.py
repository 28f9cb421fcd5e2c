"""Why a command was not carried out. Imports no Django, so the rules can refuse too."""

from enum import StrEnum


class Code(StrEnum):
    INVALID = "invalid"
    NOT_AUTHENTICATED = "not_authenticated"
    FORBIDDEN = "forbidden"
    ACCOUNT_REQUIRED = "account_required"
    SANCTIONED = "sanctioned"
    NOT_FOUND = "not_found"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    STALE = "stale"
    NOT_YOUR_TURN = "not_your_turn"
    GAME_OVER = "game_over"
    NOT_ALLOWED_NOW = "not_allowed_now"
    PRICE_CHANGED = "price_changed"
    TOO_LARGE = "too_large"
    WRONG_LENGTH = "wrong_length"
    UNKNOWN_WORD = "unknown_word"
    REPEATED_WORD = "repeated_word"
    HARD_MODE = "hard_mode"
    NO_EFFECT = "no_effect"
    LOCKED = "locked"
    INSUFFICIENT_COINS = "insufficient_coins"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"


CODES_BY_STATUS = {
    400: [Code.INVALID],
    401: [Code.NOT_AUTHENTICATED],
    403: [Code.FORBIDDEN, Code.ACCOUNT_REQUIRED, Code.SANCTIONED],
    404: [Code.NOT_FOUND],
    405: [Code.METHOD_NOT_ALLOWED],
    409: [Code.STALE, Code.NOT_YOUR_TURN, Code.GAME_OVER, Code.NOT_ALLOWED_NOW, Code.PRICE_CHANGED],
    413: [Code.TOO_LARGE],
    422: [
        Code.WRONG_LENGTH,
        Code.UNKNOWN_WORD,
        Code.REPEATED_WORD,
        Code.HARD_MODE,
        Code.NO_EFFECT,
        Code.LOCKED,
        Code.INSUFFICIENT_COINS,
    ],
    429: [Code.RATE_LIMITED],
    503: [Code.UNAVAILABLE],
}
TRY_AGAIN_LATER = 1013  # a socket's 503
_STATUS = {code: status for status, codes in CODES_BY_STATUS.items() for code in codes}


class Refusal(Exception):
    """`detail` is a sentence for the player; `fields` names the inputs at fault."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        fields: dict[str, list[str]] | None = None,
        retry_after_seconds: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.fields = fields
        self.retry_after_seconds = retry_after_seconds

    @property
    def status(self) -> int:
        return _STATUS[self.code]

    def payload(self) -> dict[str, object]:
        payload: dict[str, object] = {"code": self.code, "detail": self.detail}
        if self.fields:
            payload["fields"] = self.fields
        return payload


def invalid(field: str, detail: str) -> Refusal:
    return Refusal(Code.INVALID, detail, fields={field: [detail]})


def unavailable() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "The server can't reach its database. Try again shortly.", retry_after_seconds=1)
