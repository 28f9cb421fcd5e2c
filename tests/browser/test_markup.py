"""What players type stays text on the pages that scripts draw."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def server(specimen_server):
    return specimen_server


def test_markup_in_a_club_a_name_or_a_notice_is_shown_as_typed(server, visit):
    def first(table):
        return server.sql(f"SELECT public_id FROM {table} ORDER BY id DESC")[0][0]

    page = visit("/accounts/login/").sign_in("ada").page

    ladder = f"/clubs/ladders/{first('ladders_ladder')}"
    for path in ("/notices", "/standing", "/clubs", f"/clubs/{first('membership_club')}", ladder):
        page.goto(path, wait_until="networkidle")
        expect(page.locator("main")).to_contain_text("<b id=live>")
        for tab in page.locator("#tabs a").all():
            tab.click()
            expect(page.locator("main").get_by_text("<b id=live>").locator("visible=true").nth(1)).to_be_visible()
            assert page.locator("#live").count() == 0, page.url
        assert page.locator("#live").count() == 0, path
