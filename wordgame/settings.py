"""Every setting that an operator changes is an environment variable; docs/settings.md lists them."""

from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

import environ
import platformdirs

from wordgame import addresses, folders

env = environ.Env()

# Where and how it runs

DATA_DIR = Path(env.str("WORDGAME_DATA_DIR", "") or platformdirs.user_data_dir("wordgame")).expanduser().resolve()
GIVEN_SECRET_KEY = env.str("WORDGAME_SECRET_KEY", "")
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = GIVEN_SECRET_KEY or folders.secret_key(DATA_DIR)
except OSError as error:
    raise SystemExit(f"WORDGAME_DATA_DIR is a folder that this user may write in: {error}.") from None
DEBUG = env.bool("WORDGAME_DEBUG", False)
REDIS_URL = env.str("REDIS_URL", "")
WORKER = env.bool("WORDGAME_WORKER", False)
RATE_LIMITS = env.str("WORDGAME_RATE_LIMITS", "on").lower() != "off"
PUBLIC_URL = env.str("WORDGAME_URL", "").rstrip("/")
HTTPS = PUBLIC_URL.startswith("https://")
METRICS_TOKEN = env.str("WORDGAME_METRICS_TOKEN", "")
if PUBLIC_URL:
    addresses.read("WORDGAME_URL", PUBLIC_URL, urlsplit, schemes=("https", "http"), example="https://words.example.org")
try:
    PROXIES = [ip_network(each.strip(), strict=False) for each in env.list("WORDGAME_PROXIES", default=[])]
except ValueError as error:
    raise SystemExit(f"WORDGAME_PROXIES lists addresses or networks, such as 10.0.0.5,10.1.0.0/24: {error}.") from None

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https"
    # HSTS for subdomains, and preloading, would bind sites that are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "wordgame",
    "wordgame.core",
    "accounts",
    "accounts.social",
    "accounts.notices",
    "accounts.sanctions",
    "economy",
    "matches.words",
    "matches.solver",
    "matches.solo",
    "matches.ratings",
    "matches.play",
    "matches.pairing",
    "matches.notices",
    "matches.bots",
    "clubs",
    "moderation",
    "clubs.membership",
    "clubs.ladders",
    "clubs.results",
    "clubs.imports",
    "allauth",
    "allauth.account",
    "allauth.headless",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "moderation.apps.SiteConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "wordgame.core.middleware.TimingMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "wordgame.core.middleware.GuardMiddleware",
    "wordgame.core.polling.PollingMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "accounts.middleware.SignInMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.sanctions.middleware.SuspensionMiddleware",
]

ROOT_URLCONF = "wordgame.urls"
ASGI_APPLICATION = "wordgame.asgi.application"
TIME_ZONE = "UTC"
USE_I18N = False

# Data

DATABASES = {
    "default": addresses.read(
        "DATABASE_URL",
        env.str("DATABASE_URL", "") or "sqlite://",
        env.db_url_config,
        schemes=("postgresql", "postgres", "sqlite"),
        example="postgresql://user:password@host/name",
    )
}
if not env.str("DATABASE_URL", ""):
    DATABASES["default"]["NAME"] = DATA_DIR / "wordgame.sqlite3"
# Requests run on a fixed set of threads (core/threads.py), so each thread can keep its connection.
DATABASES["default"] |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["ENGINE"] = "wordgame.core.sqlite"
    # SQLite has no row locks: taking the write lock as a transaction begins stands in for them.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    # Without these, a connection to a machine that has vanished would hold its thread for hours.
    _PATIENCE = {"connect_timeout": 5, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 15_000}
    DATABASES["default"]["OPTIONS"] = _PATIENCE | {"prepare_threshold": 3} | DATABASES["default"].get("OPTIONS", {})
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES = {
    "default": {
        "BACKEND": "wordgame.core.cache.ForgetfulRedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
    }
    if REDIS_URL
    else {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
}

# Without a mail server, messages are kept as files: a reset link doesn't belong in the log.
SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_MAIL:
    globals().update(
        addresses.read(
            "EMAIL_URL",
            env.str("EMAIL_URL"),
            env.email_url_config,
            schemes=("smtp+tls", "smtp+ssl", "smtp"),
            example="smtp+tls://user:password@host:587",
        )
    )
else:
    EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
    EMAIL_FILE_PATH = DATA_DIR / "mail"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("WORDGAME_EMAIL_FROM", "") or f"wordgame@{urlsplit(PUBLIC_URL).hostname or 'localhost'}"

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.assets("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.sessions.page_context",
            ]
        },
    }
]

# A fingerprint in the prefix lets browsers keep every file for ever, with no rewriting of imports.
_FINGERPRINT = folders.static_fingerprint()
STATIC_URL = f"/static/{_FINGERPRINT}/"
STATIC_ROOT = DATA_DIR / "static" / _FINGERPRINT
STATICFILES_DIRS = [folders.assets("static")]

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["accounts.passwords.QueuedHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 3600
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "accounts.adapters.AccountAdapter"
HEADLESS_ADAPTER = "accounts.adapters.HeadlessAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.VALIDATORS"
ACCOUNT_USERNAME_BLACKLIST = ["admin", "bot", "guest", "me", "moderator", "wordgame"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[wordgame] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# accounts/middleware.py has the limit by address, and accounts/sign_in_limits.py makes the key of a failed login.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": None,
    "login": None,
    "login_failed": "10/5m/key",
    "reset_password": "5/m/key",
    "reset_password_from_key": None,
}
HEADLESS_CLIENTS = ("app",)

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.PlayerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["wordgame.core.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "wordgame.core.parsers.AlwaysJSON",
    "DEFAULT_THROTTLE_CLASSES": ["wordgame.core.rate_limits.WriteThrottle"],
    "DEFAULT_SCHEMA_CLASS": "wordgame.reference.operations.Operation",
    "EXCEPTION_HANDLER": "wordgame.core.errors.handle_api_error",
    "NUM_PROXIES": 0,  # core/proxies.py has seen to them
    "UNICODE_JSON": False,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "The wordgame API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SORT_OPERATIONS": False,
    "POSTPROCESSING_HOOKS": ["wordgame.reference.document.complete"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "wordgame.core.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # These two quote the path, which may be a secret. core/views.py logs a failed request by its route.
        "django.request": {"level": "CRITICAL"},
        "django.security": {"level": "CRITICAL"},
        "wordgame": {"level": "INFO"},
    },
}
