from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.clients import Client
from tests.support.players import PASSWORD


def test_the_reference_works_under_the_policy_and_tries_a_route(visit):
    page = visit("/api/docs").page
    route = page.locator(".opblock", has_text="listPools")
    route.locator(".opblock-summary-control").click()
    expect(route).to_contain_text('"og-1m"')
    route.get_by_role("button", name="Try it out").click()
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text('"go-3m"')

    frame = page.locator(".opblock", has_text="PresenceFrame")
    frame.locator(".opblock-summary-control").click()
    expect(frame).to_contain_text('"present"')


def test_a_player_signs_their_app_out_from_the_account_page(visit, server):
    person = visit("/accounts/signup/", viewport=PHONE).sign_up()
    body, agent = {"username": person.name, "password": PASSWORD}, {"User-Agent": "Wordy <b>2</b>"}
    login = Client(server).request("POST", "/_allauth/app/v1/auth/login", json=body, headers=agent)
    phone = Client(server, login.json()["meta"]["session_token"])

    person.page.goto("/account")
    person.sees("#devices", "Chrome on ")
    person.button("Sign out Wordy <b>2</b>").click()
    expect(person.page.locator("#devices li")).to_have_count(1)
    assert phone.request("GET", "/api/v1/me").status_code == 401
