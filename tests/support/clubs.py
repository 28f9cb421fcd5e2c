"""A club and a ladder, worked through the API."""

import random
from datetime import date, timedelta
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from clubs import jobs
from tests.support.players import app

SAMPLES = Path(__file__).resolve().parents[1] / "clubs" / "files" / "samples"


def ok(response):
    assert response.status_code < 300, response.content
    return response.json() if response.content else None


def seats(**scores):
    return [{"name": name, "score": score} for name, score in scores.items()]


def random_file(games, *, players=400, seed=1):
    rng, first = random.Random(seed), date(2015, 1, 1)
    lines = ["Date,White,Black,Result"]
    for index in range(games):
        white, black = rng.sample(range(players), 2)
        day = first + timedelta(days=index * 3000 // games)
        lines.append(f"{day},Name {white},Name {black},{rng.choice(['1-0', '0-1', '1/2-1/2'])}")
    return "\n".join(lines).encode()


class Ladder:
    def __init__(self, owner, *members, system="elo", public=False, **settings):
        self.api = app(owner)
        self.club = ok(self.api.post("/api/v1/clubs", {"name": "Office", "public": public}))
        self.club_url = f"/api/v1/clubs/{self.club['id']}"
        self.join_url = f"/api/v1/club-invitations/{self.club['invitation']}"
        for member in members:
            ok(app(member).post(self.join_url))
        self.id = ok(self.api.post(f"{self.club_url}/ladders", {"name": "Lunch", "system": system, **settings}))["id"]
        self.url = f"/api/v1/ladders/{self.id}"

    def list(self, path):
        return ok(self.api.get(f"{self.url}/{path}"))["results"]

    def ratings(self):
        return {row["player"]["name"]: row["rating"] for row in self.list("standings")}

    def player(self, name):
        return next(row["player"]["id"] for row in self.list("standings") if row["player"]["name"] == name)

    def add(self, day=None, **scores):
        return ok(self.api.post(f"{self.url}/results", {"seats": seats(**scores), "date": day}))

    def upload(self, data):
        """The address of an import whose preview is ready."""
        body = {"file": SimpleUploadedFile("games.csv", data)}
        sent = ok(self.api.post(f"{self.url}/imports", body, format="multipart"))
        jobs.work(quick=False)
        return f"{self.url}/imports/{sent['id']}"

    def bring_in(self, data, **choices):
        url = self.upload(data)
        ok(self.api.post(f"{url}/commit", choices))
        jobs.work(quick=False)
        assert ok(self.api.get(url))["revision"]["status"] == "done"
