from playwright.sync_api import expect

from tests.browser.duels import in_playing_order, match_id, showing
from tests.browser.people import PHONE
from tests.support.clubs import SAMPLES, random_file


def found_a_ladder(owner):
    """Returns the club's invitation link, and leaves the owner on the new ladder's page."""
    page = owner.page
    page.goto("/clubs")
    owner.button("Found a club").click()
    page.get_by_label("Club name").fill("Third <b>floor</b>")
    owner.button("Found it").click()
    link = page.get_by_label("Invitation link").input_value()
    owner.button("New ladder").click()
    page.get_by_label("Ladder name").fill("Lunch")
    page.locator("[value=harkness]").check()
    owner.button("Start the ladder").click()
    owner.sees("#view", "No games yet")
    return link


def rated(person, name, rating):
    expect(person.page.locator(".ladder-standings tr", has_text=name).locator(".rating")).to_have_text(str(rating))


def test_a_club_is_founded_imports_a_file_plays_a_match_and_corrects_a_result(visit, server):
    owner = visit().sign_up("owner")
    link, page = found_a_ladder(owner), owner.page
    ladder = page.url
    page.get_by_role("link", name="Import a file").click()
    page.locator("#file").set_input_files(SAMPLES / "semicolons.csv")
    owner.button("Import 7 games").click()
    page.get_by_role("link", name="See the standings").click()
    rated(owner, "Kofi", 1533)

    member = visit(viewport=PHONE).sign_up("member")
    member.page.goto(link)
    member.sees("h1", "Third <b>floor</b>")
    member.button("Join the club").click()
    member.sees("#members", owner.name)
    page.goto(member.page.url)
    page.get_by_label(f"Role of {member.name}").select_option("owner")
    owner.button("Cancel").click()
    expect(page.get_by_label(f"Role of {member.name}")).to_have_value("member")
    page.goto(ladder)
    owner.button("Play").click()
    owner.button("Send the invitation").click()
    match = match_id(owner)
    member.page.goto(ladder)
    member.page.get_by_role("link", name="Join", exact=True).click()
    member.button("Accept").click()
    winner, loser = in_playing_order([owner, member])
    winner.guess(server.answers(match)[0])
    showing([winner, loser], status="finished")
    page.goto(ladder)
    rated(owner, winner.name, 1516)

    page.get_by_role("link", name="Games", exact=True).click()
    page.locator(".game").first.click()
    owner.sees("dialog[open]", "from 1500 to 1516")
    owner.button("Correct").click()
    owner.button("Second won").click()
    owner.button("Save the result").click()
    for tab, text in {
        "History": "Corrected game 8",
        "Cross-table": "1–0–0",
        "Four systems": "1706",
        "Chart": "Line 1",
    }.items():
        page.get_by_role("link", name=tab).click()
        owner.sees("#view", text)
    page.get_by_role("link", name="Standings", exact=True).click()
    rated(owner, loser.name, 1516)

    member.page.goto(ladder)
    member.button("Add a result").click()
    member.page.get_by_label("Player 2").fill("kofi")
    member.button("Save the result").click()
    member.sees("#waiting", "not yet confirmed")
    page.reload()
    owner.button("Confirm").click()
    owner.sees("#ladder-facts", "9 games")


def test_a_large_file_is_imported_by_the_worker_process_with_progress(visit):
    owner = visit().sign_up("owner")
    found_a_ladder(owner)
    owner.page.get_by_role("link", name="Import a file").click()
    owner.page.locator("#file").set_input_files(
        {"name": "all.csv", "mimeType": "text/csv", "buffer": random_file(3000)}
    )
    owner.button("Import 3,000 games").click()
    owner.sees("#import", "Importing:")
    owner.page.reload()
    owner.sees("#import", "Imported 3,000 games from all.csv")
