import json
import re

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.clients import Client
from tests.support.players import PASSWORD


def app_of(server, person):
    """Leaves the site meanwhile, or the bell would take their page to each match that the app begins."""
    person.page.goto("about:blank")
    return Client(server, next(each["value"] for each in person.page.context.cookies() if each["name"] == "sessionid"))


def pair(first, second, pool):
    first.post("/queue", pool=pool)
    return second.post("/queue", pool=pool)["match"]


def beat(winner, loser, pool):
    route = f"/matches/{pair(winner, loser, pool)}"
    (winner if winner.get(route)["you"] == 0 else loser).post(f"{route}/guesses", word="cecum", move=0)
    loser.post(f"{route}/resign")


def test_a_leaderboard_leads_to_a_profile_with_its_chart_score_and_matches(server, visit):
    me, rival = visit(viewport=PHONE).sign_up(), Client.account(server)
    name, mine = rival.get("/me")["name"], app_of(server, me)
    beat(rival, mine, "go-20m-hard")
    beat(mine, rival, "go-20m-hard")
    beat(rival, mine, "og-45m-hard")

    me.page.goto("/leaderboards/og-45m-hard")
    me.page.get_by_role("link", name=name).click()
    me.sees("#chart-title", "Rating in OG 45m Hard Mode")
    me.sees("#ratings", "Provisional")
    expect(me.page.locator("#head-to-head dd")).to_have_text(["1", "0", "2"])
    expect(me.page.locator("#chart .dot")).to_have_count(2)
    expect(me.page.locator("#history .outcome")).to_have_text(["W", "L", "W"])
    assert me.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    me.page.locator("[name=pool][value=go-20m-hard]").check()
    expect(me.page.locator("#chart .dot")).to_have_count(3)
    me.page.locator("[name=only][value=pool]").check()
    expect(me.page.locator("#history .outcome")).to_have_text(["L", "W"])
    me.page.locator("#history .played-link").first.click()
    expect(me.page).to_have_url(re.compile("/m/"))


def test_a_player_is_found_followed_seen_playing_blocked_and_unblocked(server, visit):
    me, friend = visit().sign_up(), Client.account(server)
    name = friend.get("/me")["name"]
    pair(friend, Client.account(server), "go-45m-hard")
    me.page.goto("/friends")
    me.page.get_by_label("Find a player").fill(name[:-1].upper())
    me.button(f"Follow {name}").click()
    me.sees("#following", name)
    me.sees("#playing", name)

    me.page.locator("#following .player-link").click()
    me.button(f"Block {name}").click()
    me.page.get_by_role("dialog").get_by_role("button", name="Block").click()
    me.sees("#ties", "Blocked")
    me.page.goto("/friends")
    expect(me.page.get_by_text("You follow nobody yet")).to_be_visible()
    me.button(f"Unblock {name}").click()
    expect(me.page.get_by_text("You block nobody")).to_be_visible()
    me.page.get_by_label("Name of a player to block").fill(name)
    me.button("Block").click()
    me.sees("#blocked", name)


def test_a_player_goes_private_downloads_their_data_and_deletes_their_account(visit):
    me = visit(viewport=PHONE).sign_up()
    me.page.goto("/account")
    me.page.get_by_role("switch", name="Public profile").uncheck()
    me.sees("#toasts", "Your profile is private")
    stranger = visit(f"/players/{me.name}")
    stranger.sees("main", "This profile is private")
    stranger.page.goto("/friends")
    stranger.page.get_by_label("Find a player").fill(me.name)
    expect(stranger.page.get_by_text("Nobody by that name")).to_be_visible()

    with me.page.expect_download() as download:
        me.button("Download").click()
    assert download.value.suggested_filename == f"wordgame-{me.name}.json"
    assert json.loads(download.value.path().read_text())["account"]["name"] == me.name

    me.button("Delete my account").click()
    me.page.get_by_label("Your password").fill("not my password")
    me.button("Delete for good").click()
    me.sees("#toasts", "That is not your password")
    me.page.get_by_label("Your password").fill(PASSWORD)
    me.button("Delete for good").click()
    me.sees("main", "Your account is deleted")
    expect(me.page.locator("body")).to_have_attribute("data-player", "visitor")


def test_your_own_history_goes_on_past_its_first_page_and_leads_to_a_challenge(server, visit):
    me, friend = visit().sign_up(), Client.account(server)
    mine, name = app_of(server, me), friend.get("/me")["name"]
    for _ in range(21):
        friend.post(f"/matches/{mine.post('/matches', mode='og', clock='untimed')['id']}/join")
    me.page.goto("/")
    me.page.get_by_label(f"Account: {me.name}").click()
    me.page.get_by_role("link", name="My profile").click()
    me.button("Show more").click()
    expect(me.page.locator("#history li")).to_have_count(21)
    expect(me.button("Show more")).to_be_hidden()

    me.page.get_by_role("link", name=name).first.click()
    expect(me.page.get_by_text("No matches yet")).to_be_visible()
    me.page.get_by_role("link", name=f"Challenge {name}").click()
    me.sees("h1", name)
    expect(me.page).to_have_url(re.compile(f"/challenge/{name}$"))
