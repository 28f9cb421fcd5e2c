"""Every page of the site, as an address on a server that holds the specimen's records."""

import re

from django.urls import get_resolver

NOT_PAGES = re.compile(r"api/|_allauth/|manifest|service-worker")
FOR_VISITORS = {"accounts/login/", "accounts/signup/", "accounts/inactive/", "same-words/<slug:game_id>"}
# The moderators' desks, with a step of each.
DESKS = {
    "moderation/report": "dismiss",
    "moderation/flag": "uphold",
    "moderation/suggestion": "follow",
    "play/match": "void",
    "accounts/user": "suspend",
    "sanctions/sanction": "lift",
    "words/override": "undo",
}
MODERATORS_PAGES = re.compile(
    rf"admin/(moderation/\w+/|words/override/(do/.*)?|.*<int:pk>/do/.*|({'|'.join(DESKS)})/<path:object_id>/change/)?"
)


def routes(patterns=None, prefix=""):
    """The route of every page in the URL configuration, less the admin's stock lists and forms."""
    for pattern in patterns or get_resolver().url_patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route) if pattern.url_patterns else ()
        elif route.startswith("admin/"):
            yield from [route] if MODERATORS_PAGES.fullmatch(route) else ()
        elif not NOT_PAGES.match(route):
            yield route


def addresses(server):
    """An address for each route that takes an argument."""

    def first(table, where="1", column="public_id"):
        return server.sql(f"SELECT {column} FROM {table} WHERE {where} ORDER BY id")[0][0]

    match = first("play_match", "status = 'finished'")
    game = first("solo_game", "status = 'won' AND guesses > 2")
    ladder = first("ladders_ladder")
    signing = "from django.core.signing import Signer; print(Signer(salt='notices.unsubscribe', sep='.').sign(%r))"
    token = server.run("shell", "-v0", "-c", signing % first("accounts_user", "username = 'ada'")).stdout.strip()
    found = {
        "unsubscribe/<str:token>": f"/unsubscribe/{token}",
        "solo/<slug:game_id>": f"/solo/{game}",
        "solo/<slug:game_id>/review": f"/solo/{game}/review",
        "same-words/<slug:game_id>": f"/same-words/{game}",
        "m/<slug:match_id>": f"/m/{match}",
        "m/<slug:match_id>/review": f"/m/{match}/review",
        "m/<slug:match_id>/replay": f"/m/{match}/replay",
        "challenge/<str:name>": "/challenge/bo",
        "players/<str:name>": "/players/ada",
        "leaderboards/<slug:pool_id>": "/leaderboards/og-1d",
        "clubs/<slug:club_id>": f"/clubs/{first('membership_club')}",
        "clubs/join/<slug:code>": f"/clubs/join/{first('membership_club', column='invitation')}",
        "clubs/ladders/<slug:ladder_id>": f"/clubs/ladders/{ladder}",
        "clubs/ladders/<slug:ladder_id>/import": f"/clubs/ladders/{ladder}/import",
        r"accounts/^confirm-email/(?P<key>[-:\w]+)/$": "/accounts/confirm-email/expired/",
        "accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$": "/accounts/password/reset/key/1-old/",
        "admin/words/override/do/<slug:step>/": "/admin/words/override/do/accept/",
    }
    for desk, step in DESKS.items():
        row = f"/admin/{desk}/{first(desk.replace('/', '_'), column='id')}"
        found[f"admin/{desk}/<path:object_id>/change/"] = f"{row}/change/"
        found[f"admin/{desk}/<int:pk>/do/<slug:step>/"] = f"{row}/do/{step}/"
    return found
