from tests.support.players import browser, refusal
from tests.support.solo import SoloGame


def follow(soloist, game):
    return SoloGame(soloist, soloist.post(f"/same-words/{game.id}"))


def rivals(game):
    return game.soloist.get(f"/solo/{game.id}/rivals").json()["results"]


def test_a_link_gives_the_same_words_and_options_once_and_pays_nothing(poor, rich):
    source = rich.practice(length=7, difficulty="casual", hard=True).solve()
    copy = follow(poor, source)
    assert (copy.answers, copy["difficulty"], copy["hard"]) == (source.answers, "casual", True)
    assert copy["puzzles"][0]["answer"] is None
    assert copy.solve()["reward"] == {"xp": 0, "coins": 0}
    assert (poor.me["coins"], poor.me["xp"]) == (0, 0)
    assert follow(poor, source).id == copy.id
    assert follow(rich, source).id == follow(rich, copy).id == source.id


def test_the_two_are_compared_once_the_friend_is_done(poor, rich):
    source = rich.practice().miss(2).solve()
    copy = follow(poor, source).miss()
    assert rivals(source) == []
    assert refusal(poor.get(f"/solo/{copy.id}/rivals")) == (409, "not_allowed_now")
    copy.solve()
    assert [(rival["name"], rival["guesses"]) for rival in rivals(source) + rivals(copy)] == [("ada", 2), ("bo", 3)]


def test_a_comparison_shows_no_puzzle_that_the_viewer_never_reached(poor, rich):
    source = rich.practice(mode="go").solve(1).give_up()
    follow(poor, source).solve()
    (rival,) = rivals(source)
    assert (rival["solved"], len(rival["puzzles"])) == (5, 2)


def test_only_a_finished_practice_game_has_a_link(poor, rich):
    for game in (rich.practice().miss(), rich.practice().give_up(), rich.daily().solve()):
        assert refusal(poor.post(f"/same-words/{game.id}")) == (404, "not_found")
        for page in ("same-words", "solo"):
            assert browser(poor.player).get(f"/{page}/{game.id}").status_code == 404


def test_the_links_page_invites_without_a_spoiler_and_later_leads_to_ones_own_game(poor, rich, client):
    source = rich.practice("cynic").solve()
    for address in (f"/same-words/{source.id}", f"/solo/{source.id}"):
        page = client.get(address).text
        assert "Can you beat bo?" in page
        assert "cynic" not in page
    copy = follow(poor, source)
    assert browser(poor.player).get(f"/same-words/{source.id}").url == f"/solo/{copy.id}"
    assert "cynic" not in browser(poor.player).get(f"/solo/{copy.id}").text
