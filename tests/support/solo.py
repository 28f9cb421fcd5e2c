"""Playing Solo through the API, as someone who can look the answers up."""

from economy import services as economy
from matches.solo.models import Game
from tests.support.players import app
from tests.support.words import misses
from wordgame.core.ids import new_id


def grant(player, coins):
    economy.post(player_id=player.pk, cause=new_id(), label="A gift", coins=coins)


class Soloist:
    def __init__(self, player):
        self.player = player
        self.client = app(player)

    def get(self, path, **query):
        return self.client.get(f"/api/v1{path}", query)

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", body)

    @property
    def me(self):
        return self.get("/me").json()

    def move_to(self, zone):
        assert self.client.patch("/api/v1/me", {"time_zone": zone}).status_code == 200

    def practice(self, *answers, mode="og", **options):
        game = SoloGame(self, self.post("/solo", kind="practice", mode=mode, **options))
        if answers:
            Game.objects.filter(public_id=game.id).update(answers=" ".join(answers))
        return game

    def daily(self, mode="og", **options):
        return SoloGame(self, self.post("/solo", kind="daily", mode=mode, **options))


class SoloGame:
    """Indexing gives the fields of the last payload."""

    def __init__(self, soloist, response):
        assert response.status_code in (200, 201), response.json()
        self.soloist = soloist
        self.payload = response.json()
        self.id = self.payload["id"]

    def __getitem__(self, field):
        return self.payload[field]

    @property
    def answers(self):
        return Game.objects.get(public_id=self.id).answers.split()

    def send(self, command, **body):
        response = self.soloist.post(f"/solo/{self.id}/{command}", **body)
        if response.status_code == 200:
            self.payload = response.json()
        return response

    def reload(self):
        self.payload = self.soloist.get(f"/solo/{self.id}").json()
        return self

    def guess(self, word):
        return self.send("guesses", word=word, move=self["move"])

    def buy(self, item):
        return self.send("purchases", item=item, price=self["prices"][item] or 0, version=self["version"])

    def miss(self, times=1):
        played = {row["word"] for row in self["puzzles"][-1]["rows"]}
        fresh = (word for word in misses(self.answers) if word not in played)
        for _ in range(times):
            assert self.guess(next(fresh)).status_code == 200
        return self

    def solve(self, puzzles=None):
        for answer in self.answers[len(self["puzzles"]) - 1 :][:puzzles]:
            assert self.guess(answer).status_code == 200
        return self

    def give_up(self):
        assert self.send("give-up").status_code == 200
        return self
