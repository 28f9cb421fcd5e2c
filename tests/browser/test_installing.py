from playwright.sync_api import expect

from tests.browser.people import Person
from tests.support.servers import running_server

FIRST_VISIT_BYTES = 100_000
STORED = """async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""


def test_with_the_server_gone_the_offline_page_shows_and_nothing_of_the_player_was_stored(chromium):
    with chromium.new_context() as context:
        ada = Person(page := context.new_page())
        with running_server() as server:
            page.goto(f"{server.url}/accounts/signup/")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            ada.sign_up("ada")
            page.goto(f"{server.url}/my-games")
            assert page.evaluate("navigator.serviceWorker.controller !== null")
            assert context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
            assert [path for path in page.evaluate(STORED) if not path.startswith("/static/")] == ["/offline"]
            assert ada.errors == []
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(f"{server.url}/my-games")
        ada.sees("h1", "No connection")
        expect(ada.button("Try again")).to_have_css("background-color", "rgb(90, 59, 224)")
        assert ada.name not in page.content()


def test_a_first_visit_to_home_is_light(visit):
    page = visit("about:blank").page
    page.goto("/", wait_until="networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 0 < sum(sizes) < FIRST_VISIT_BYTES
