"""The routes of django-allauth's headless API that an app needs. Tests hold these shapes to its real answers."""

from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict

from drf_spectacular.plumbing import ComponentRegistry

from accounts.sanctions.payloads import SanctionPayload
from wordgame.reference.components import Schema, schema_of
from wordgame.reference.operations import as_json

ROOT = "/_allauth/app/v1"


class LoginBody(TypedDict):
    username: Annotated[str, "2 to 30 ASCII letters, digits, hyphens or underscores, unique whatever the case."]
    password: str


class SignUpBody(LoginBody):
    email: NotRequired[str]


class PasswordChangeBody(TypedDict):
    current_password: str
    new_password: str


class AddressBody(TypedDict):
    email: str


class KeyBody(TypedDict):
    key: Annotated[str, "The last part of the link in the e-mail."]


class PasswordResetBody(KeyBody):
    password: str


class Account(TypedDict):
    id: str
    username: str
    email: NotRequired[str]
    suspension: SanctionPayload | None


class SignInData(TypedDict):
    user: Account


class SignInMeta(TypedDict):
    is_authenticated: bool
    session_token: NotRequired[Annotated[str, "Whenever one is given, it replaces the token that you sent."]]


class SignedIn(TypedDict):
    status: int
    data: SignInData
    meta: SignInMeta


class SignInFault(TypedDict):
    code: str
    message: str
    param: NotRequired[str]


class SignInStatus(TypedDict):
    status: int
    errors: NotRequired[list[SignInFault]]
    meta: NotRequired[SignInMeta]


class Address(TypedDict):
    email: str
    verified: bool
    primary: bool


class Addresses(TypedDict):
    status: int
    data: list[Address]


class SignInRoute(NamedTuple):
    method: str
    path: str
    operation: str
    summary: str
    body: Any
    returns: Any
    outcomes: dict[int, str]
    needs_token: bool = False


_BAD_INPUT = {400: "`errors` says what is wrong."}
_FAULTY = {**_BAD_INPUT, 429: "Too many tries."}
_NO_ACCOUNT = {401: "The token is missing, or a guest's."}
_ENTERING = {**_FAULTY, 409: "The token sent is an account's already."}
_BY_KEY = {**_FAULTY, 401: "Done, and you are not signed in.", 409: "No key is awaited."}
_TRIES = {400: "`username_password_mismatch`, or `too_many_login_attempts`.", 401: "The account is deleted."}
_EMAIL = {**_FAULTY, **_NO_ACCOUNT}

# fmt: off
ROUTES = [
    SignInRoute("post", "auth/signup", "signUp", "Make an account; a guest's token keeps that guest's games",
                SignUpBody, SignedIn, _ENTERING),
    SignInRoute("post", "auth/login", "logIn", "Get a token", LoginBody, SignedIn, _ENTERING | _TRIES),
    SignInRoute("get", "auth/session", "getSession", "Whose account a token is", None, SignedIn, _NO_ACCOUNT, True),
    SignInRoute("delete", "auth/session", "logOut", "End this token",
                None, None, {**_BAD_INPUT, 401: "Signed out."}, True),
    SignInRoute("post", "account/password/change", "changePassword", "End every token, and get a new one",
                PasswordChangeBody, SignedIn, _FAULTY | _NO_ACCOUNT, True),
    SignInRoute("post", "auth/password/request", "requestPasswordReset", "E-mail a key to reset a password",
                AddressBody, SignInStatus, _FAULTY),
    SignInRoute("post", "auth/password/reset", "resetPassword", "Set a new password with that key",
                PasswordResetBody, SignedIn, _BY_KEY),
    SignInRoute("get", "account/email", "listAddresses", "Your e-mail addresses", None, Addresses, _NO_ACCOUNT, True),
    SignInRoute("post", "account/email", "addAddress", "Give an address, which is sent a key",
                AddressBody, Addresses, {**_EMAIL, 409: "The token is missing, or a guest's."}, True),
    SignInRoute("put", "account/email", "resendAddressKey", "Send an address its key again",
                AddressBody, SignInStatus, {**_EMAIL, 403: "One was sent a moment ago."}, True),
    SignInRoute("delete", "account/email", "removeAddress", "Remove an address", AddressBody, Addresses, _EMAIL, True),
    SignInRoute("post", "auth/email/verify", "verifyAddress", "Confirm an address with its key",
                KeyBody, SignedIn, _BY_KEY),
]
# fmt: on


def sign_in_paths(registry: ComponentRegistry) -> Schema:
    paths: Schema = {}
    for route in ROUTES:
        outcomes = {**route.outcomes, 410: "The token sent has ended: forget it."}
        status = as_json(schema_of(SignInStatus, registry))
        responses = {str(code): {"description": text, **status} for code, text in sorted(outcomes.items())}
        if route.returns:
            responses = {"200": {"description": "OK", **as_json(schema_of(route.returns, registry))}, **responses}
        operation = paths.setdefault(f"{ROOT}/{route.path}", {})[route.method] = {
            "operationId": route.operation,
            "summary": route.summary,
            "tags": ["Signing in"],
            "security": [{"sessionToken": []}, *([] if route.needs_token else [{}])],
            "responses": responses,
        }
        if route.body:
            operation["requestBody"] = {"required": True, **as_json(schema_of(route.body, registry))}
    return paths
