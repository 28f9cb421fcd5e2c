from playwright.sync_api import expect

from tests.browser.duels import in_playing_order, match_id, showing, wrong_words
from tests.browser.people import PHONE
from tests.support.moderators import appoint_on


def appointed(server, person):
    appoint_on(server, person.name)
    return person


def link(person, name):
    return person.page.get_by_role("link", name=name, exact=True)


def ranked_duel(server, winner, loser):
    for person in (winner, loser):
        person.page.goto("/")
        person.page.locator(".pool[data-clock='20m']").click()
    played = match_id(winner)
    assert match_id(loser) == played
    answers = server.answers(played)
    if in_playing_order([winner, loser])[0] is loser:
        loser.guess(wrong_words(answers, 1)[0])
        showing([winner], move=1)
    winner.guess(answers[0])
    showing([winner, loser], status="finished")
    return played


def test_a_moderator_takes_a_report_through_to_a_suspension_and_a_refund(server, visit):
    cheat, victim = visit().sign_up("cheat"), visit(viewport=PHONE).sign_up("victim")
    moderator = appointed(server, visit().sign_up("mod"))
    assert server.sql("SELECT is_superuser FROM accounts_user WHERE username = %s", moderator.name) == [(False,)]
    ranked_duel(server, victim, cheat)
    sockets = []
    cheat.page.on("websocket", lambda socket: sockets.append(socket))
    played = ranked_duel(server, cheat, victim)
    victim.sees("#result-rating", "1198")
    assert victim.fits_the_screen()

    victim.button("Report").click()
    victim.page.get_by_label("Why").select_option("Cheating")
    victim.page.get_by_label("What happened").fill("Knew the word at once")
    victim.button("Send the report").click()
    victim.sees("#toasts", "Thank you")

    moderator.page.goto("/admin/")
    moderator.page.get_by_role("link", name=": cheating").click()
    moderator.sees(".words", "Knew the word at once")
    expect(moderator.page.locator(".board tbody tr").last.locator("[data-mark=G]")).to_have_count(5)
    history = moderator.page.get_by_role("region", name=cheat.name)
    history.get_by_role("link", name="Suspend").click()
    moderator.page.get_by_label("7 days").check()
    moderator.page.get_by_label("Reason").fill("Outside help in ranked play")
    (socket,) = [each for each in sockets if each.url.endswith(played)]
    assert not socket.is_closed()
    with socket.expect_event("close"):
        moderator.button("Suspend").click()
    cheat.sees("h1#suspended", "Your account is suspended")
    cheat.sees(".notice.warn >> visible=true", "Outside help in ranked play")

    link(cheat, "Download or delete your data").click()
    cheat.sees("h1", "Privacy")

    history.get_by_role("link", name="Refund victims").click()
    expect(moderator.page.locator(".preview td")).to_have_text([victim.name, "og-20m", "Refund", "1198", "+22", "1220"])
    moderator.page.get_by_label("Reason").fill("Follows the suspension")
    moderator.button("Confirm").click()
    moderator.sees(".messagelist", "Opponents get 22 points back")

    with victim.page.expect_response("**/ratings/og-20m") as chart:
        victim.page.goto(f"/players/{victim.name}")
    assert [point["rating"] for point in chart.value.json()["results"]] == [1200, 1220, 1198, 1220]
    expect(victim.page.locator("#chart svg")).to_be_visible()
    (rating,) = victim.page.request.get(f"/api/v1/players/{victim.name}").json()["ratings"]
    assert (rating["rating"], rating["peak"], rating["games"]) == (1220, 1220, 2)
    victim.sees("#ratings", "1220")
    victim.page.goto("/standing")
    victim.sees("main", "Acted on")

    victim.page.goto(f"/m/{played}")
    link(moderator, "Void").click()
    moderator.page.get_by_label("Reason").fill("Not a fair match")
    moderator.button("Confirm").click()
    victim.sees("#result-title", "Match voided")
    victim.page.goto("/my-games")
    victim.sees("#past-games", "Voided")


def test_a_suggested_word_is_accepted_without_a_restart_and_a_reported_daily_stays_secret(server, visit):
    moderator = appointed(server, visit().sign_up("mod"))
    player = visit("/daily", viewport=PHONE)
    expect(player.page.locator(".board-row").first).to_be_visible()
    player.guess("covid")
    player.button("A real word? Suggest COVID").click()
    player.sees("#toasts", "Thank you")

    moderator.page.goto("/admin/")
    moderator.page.get_by_role("link", name="COVID").click()
    link(moderator, "Make the change").click()
    moderator.button("Make the change").click()
    moderator.sees(".messagelist", "The lists are changed")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".board-row.played")).to_have_count(1)

    ((answer,),) = server.sql("SELECT answers FROM solo_game ORDER BY id DESC LIMIT 1")
    player.guess(answer)
    player.page.get_by_text("An offensive or obscure answer?").click()
    with player.page.expect_response("**/word-suggestions") as sent:
        player.button(f"Report {answer.upper()}").click()
    assert sent.value.status == 201
    moderator.page.goto("/admin/")
    moderator.sees("#content", "No suggestion is waiting")
