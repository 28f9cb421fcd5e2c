"""Reads access.txt, and sends its requests."""

import json
import re
from pathlib import Path
from string import Template
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import get_resolver
from rest_framework.test import APIClient

from tests.routes import contract
from tests.routes.world import FILE, ROLES

A_FILE = "a file"


class Entry(NamedTuple):
    statuses: dict[str, int]
    method: str
    address: str
    body_text: str

    def __str__(self):
        return f"{self.method} {self.address}"

    @property
    def for_apps(self):
        return self.address.startswith(("/api/v1/", "/_allauth/"))

    def url(self, world):
        return Template(self.address).substitute(world.ids)

    def body(self, world):
        return json.loads(Template(self.body_text).substitute(world.ids)) if self.body_text.startswith("{") else None

    def case_body(self, world):
        """The body as Schemathesis takes it."""
        if self.body_text == A_FILE:
            return {"body": {"file": FILE}, "media_type": "multipart/form-data"}
        return {"body": self.body(world), "media_type": "application/json"} if self.body_text else {}

    def operation(self, world):
        """Its description in the OpenAPI document, and the ids in its path; or None and nothing."""
        return contract.operation_at(self.method, self.url(world).partition("?")[0])

    def send(self, world, role):
        client, body = client_of(world, role, as_app=self.for_apps), self.body(world)
        if self.body_text == A_FILE:
            return client.post(self.url(world), {"file": SimpleUploadedFile("games.csv", FILE)}, format="multipart")
        return getattr(client, self.method.lower())(self.url(world), body)


def client_of(world, role, *, as_app=False):
    token = world.tokens[role]
    client = APIClient(headers={"X-Session-Token": token} if token and as_app else {})
    if token and not as_app:
        client.cookies["sessionid"] = token
    return client


def routes(patterns=None, above=""):
    """Every URL pattern, written as `resolve(...).route` writes it."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = above + str(pattern.pattern).removeprefix("^" if above else "")
        yield from routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]


def _read():
    for line in Path(__file__).with_name("access.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            statuses, *request = re.fullmatch(r"([\d ]+)  (\w+) (\S+) ?(.*)", line).groups()
            yield Entry(dict(zip(ROLES, map(int, statuses.split()), strict=True)), *request)


ENTRIES = list(_read())
