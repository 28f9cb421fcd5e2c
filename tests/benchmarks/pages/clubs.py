"""The tours of a club's owner, who is the veteran."""

LADDER_READS = "standings comparison chart cross-table games games/1 games.csv results matches revisions"


def reading(player, site):
    if player is not site.veteran:
        return
    player.get("clubs?public=true", "public")
    club = min(player.get("clubs")["results"], key=lambda each: each["name"] != "The Vowel Club")
    ladder = player.get(f"clubs/{club['id']}/ladders")["results"][0]["id"]
    pages = ["", f"/{club['id']}", f"/join/{club['invitation']}", f"/ladders/{ladder}", f"/ladders/{ladder}/import"]
    for path in [
        *(f"/clubs{page}" for page in pages),
        *("club-systems", f"clubs/{club['id']}", f"clubs/{club['id']}/members", f"ladders/{ladder}"),
        *(f"ladders/{ladder}/{read}" for read in LADDER_READS.split()),
    ]:
        player.get(path)


def organising(player, site):
    if player is not site.veteran:
        return
    member = site.partner
    club = f"clubs/{player.post('clubs', name='Timed')['id']}"
    player.request("PATCH", club, description="For the benchmark")
    player.post(f"{club}/invitation")
    invitation = f"club-invitations/{player.get(club)['invitation']}"
    member.get(invitation)
    member.post(invitation)
    player.request("PATCH", f"{club}/members/{member.name}", role="member")
    ladder = f"ladders/{player.post(f'{club}/ladders', name='Timed', system='elo')['id']}"
    player.request("PATCH", ladder, name="Renamed")
    seats = [{"member": player.name, "score": 1}, {"member": member.name, "score": 0}]
    for verdict in ("confirm", "reject"):
        player.post(f"{ladder}/results/{member.post(f'{ladder}/results', seats=seats)['id']}/{verdict}")
    player.request("PUT", f"{ladder}/games/1", seats=seats[::-1])
    player.request("DELETE", f"{ladder}/games/1")
    player.get(f"{ladder}/revisions/{player.get(f'{ladder}/revisions')['results'][0]['id']}")
    match = player.post(f"{ladder}/matches", opponents=[member.name], mode="og", clock="3d")["id"]
    player.post(f"matches/{match}/abort")
    for name in ("Ann", "Anne", "Ben"):
        player.post(f"{ladder}/players", name=name)
    ids = {row["player"]["name"]: row["player"]["id"] for row in player.get(f"{ladder}/standings")["results"]}
    player.request("PATCH", f"{ladder}/players/{ids['Ben']}", name="Benn")
    player.post(f"{ladder}/players/{ids['Ann']}/merge", into=ids["Anne"])
    for path in (f"{ladder}/players/{ids['Ben']}", ladder, f"{club}/members/{member.name}", f"{club}/invitation", club):
        player.request("DELETE", path)
