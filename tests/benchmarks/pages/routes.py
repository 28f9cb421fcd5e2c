"""What there is to time, from the URL configuration and the admin's registry."""

import re
from html import unescape

from django.contrib import admin
from django.urls import URLResolver, get_resolver, reverse

_LINKS = re.compile(r'href="([^"#]+)"')
_METHODS = ("get", "post", "put", "patch", "delete")


def every_route(patterns=None, prefix=""):
    """(method, route). Only an API view is known to take more than GET."""
    for pattern in patterns or get_resolver().url_patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from every_route(pattern.url_patterns, route)
        elif route.startswith(("api/", "_allauth/")) and (view := getattr(pattern.callback, "view_class", None)):
            yield from ((method.upper(), route) for method in _METHODS if hasattr(view, method))
        else:
            yield "GET", route


def admin_pages(site):
    """(path, note) for each list, its filters, orders and searches, its last page, and its first row's pages."""
    yield "/admin/", ""
    for model, model_admin in admin.site._registry.items():
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        yield listing, ""
        links = [unescape(link) for link in _LINKS.findall(site.staff.get(listing))]
        # The first and last choices of each filter: a common value and a rare one.
        choices = {}
        for link in (link for link in links if link.startswith("?") and "=" in link and "&" not in link):
            choices.setdefault(link if link.startswith("?o=") else link.partition("=")[0], []).append(link)
        for found in choices.values():
            for link, which in {found[-1]: "last", found[0]: "first"}.items():
                yield listing + link, f"?p= {which}" if link.startswith("?p=") else link
        if model_admin.search_fields:
            yield f"{listing}?q={site.veteran.name}", "search for the veteran"
            yield f"{listing}?q=nobody", "search in vain"
        for ending in ("/add/", "/change/"):
            pages = [link for link in links if link.startswith(listing) and link.endswith(ending)]
            yield from ((page, "") for page in pages[:1])
    for page in ("change", "history"):
        yield reverse(f"admin:accounts_user_{page}", args=[site.veteran.pk]), "the veteran"
