"""Steps that tests of matches share."""

import re

from playwright.sync_api import expect

from matches.words import lists

MATCH_URL = re.compile(r"/m/(\w+)$")


def match_id(person):
    person.page.wait_for_url(MATCH_URL)
    return MATCH_URL.search(person.page.url)[1]


def showing(people, **state):
    """Waits until everyone's board has reached a `status`, `move` or `puzzle`."""
    for person in people:
        for name, value in state.items():
            expect(person.page.locator("#match")).to_have_attribute(f"data-{name}", str(value))


def in_playing_order(people):
    showing(people, status="active")
    position = "seats => seats.findIndex(seat => seat.querySelector('.seat-note').textContent.startsWith('You'))"
    return sorted(people, key=lambda person: person.page.locator(".seat").evaluate_all(position))


def wrong_words(answers, count):
    return sorted(set(lists.accepted(len(answers[0]))) - set(answers))[:count]


def invite(host, *, clock="5m", length=5, **choices):
    """Makes an invitation from the home page, and returns its link. `choices` are the form's radio buttons."""
    host.button("Invite a friend").click()
    form = host.page.locator("#invite-form")
    form.locator("[name=clock]").select_option(clock)
    form.locator("[name=length]").select_option(str(length))
    for name, value in choices.items():
        form.locator(f"[name={name}][value='{value}']").check()
    host.button("Create the invitation").click()
    expect(host.page.locator("#invitation-link")).to_have_value(MATCH_URL)
    return host.page.locator("#invitation-link").input_value()


def guests_at_a_table(visit, *, seats=2, clock="5m", length=5, puzzles=1, **options):
    """Guests in a match that has begun, in playing order. `options` go to `visit`."""
    host = visit(**options)
    link = invite(host, seats=seats, clock=clock, length=length, puzzles=puzzles)
    friends = [visit(link, **options) for _ in range(seats - 1)]
    for friend in friends:
        friend.button("Take a seat").click()
    return in_playing_order([host, *friends])
