import pytest

from matches.play.models import Match
from matches.rules.options import choose_options
from matches.solo.models import DailyWords
from matches.words import lists, overrides
from matches.words.models import Override
from moderation.models import Suggestion
from moderation.services import cases
from tests.support.matches import friendly
from tests.support.moderators import address
from tests.support.players import app, refusal
from tests.support.solo import Soloist

URL = "/api/v1/word-suggestions"
ACCEPT, WITHDRAW = "/admin/words/override/do/accept/", "/admin/words/override/do/withdraw/"


def test_a_suggested_word_is_accepted_without_a_query_and_undoing_that_leaves_stored_games_alone(
    mo, ada, bo, django_assert_num_queries
):
    game = friendly(ada, bo)
    assert [app(each).post(URL, {"word": " Covid", "kind": "missing"}).status_code for each in (ada, bo, bo)] == [
        *(201, 201, 200)
    ]
    assert "and 1 more" in mo.open(ada.suggestions.get()).text
    assert mo.take(ada.suggestions.get(), "follow") is None
    assert bo.suggestions.get().status == "upheld"
    assert bo.notices.get(kind="suggestion").text == "COVID has been accepted as a guess, as you suggested."
    overrides.load()
    with django_assert_num_queries(0):
        assert "covid" in lists.accepted(5)
    game.guess("covid")
    undo = address(Override.objects.get(), "undo")
    assert "COVID is back as it was" in mo.get(mo.send(undo, mo.get(undo)).url).text
    overrides.load()
    assert "covid" not in lists.accepted(5)
    assert game.solve().state.status == "finished"


def test_a_withdrawn_word_is_never_drawn_but_stays_a_guess_and_enough_answers_are_kept(mo):
    casual = lists.answers(2, "casual")
    assert [mo.take(WITHDRAW, None, word=word.upper()) for word in casual[:3]] == [None] * 3
    assert "too few casual answers" in mo.take(WITHDRAW, None, word=casual[3])
    overrides.load()
    assert set(lists.draw(choose_options("go", length=2, difficulty="casual", puzzles=10))) == set(casual[3:])
    assert casual[0] in lists.accepted(2)


def test_a_daily_passes_over_withdrawn_words(ada):
    *others, kept = lists.answers(5, "standard")
    lists.override(accept=frozenset(), withdraw=frozenset(others))
    Soloist(ada).daily()
    assert DailyWords.objects.get().answers == kept


@pytest.mark.parametrize(
    ("url", "word", "problem"),
    [(ACCEPT, "crane", "accepted already"), (ACCEPT, "café", "from a to z"), (WITHDRAW, "geese", "not among")],
)
def test_a_change_that_makes_no_sense_is_refused(mo, url, word, problem):
    assert problem in mo.take(url, None, word=word)


def test_an_answer_can_be_reported_only_once_it_has_been_shown(mo, ada, bo):
    game = friendly(ada, bo, mode="go")
    first, unreached = game.state.setup.answers[:2]

    def report(word):
        return app(ada).post(URL, {"word": word, "kind": "unfit", "match": game.id})

    assert report(first).json() == report("zzzzz").json()
    game.won_by(ada)
    assert report(unreached).json() == report("zzzzz").json()
    assert report(first).status_code == 201
    assert refusal(app(ada).post(URL, {"word": first, "kind": "unfit"})) == (400, "invalid")
    assert refusal(app(ada).post(URL, {"word": first, "kind": "missing"})) == (422, "no_effect")
    assert mo.take(ada.suggestions.get(), "dismiss") is None
    assert not Override.objects.exists()


def test_a_dailys_word_reaches_no_admin_page_count_or_search_until_its_date_has_ended_everywhere(root, ada, passes):
    DailyWords.objects.create(date="2027-03-10", mode="og", answers="fjord")
    game = Soloist(ada).daily()
    game.solve()
    assert app(ada).post(URL, {"word": "fjord", "kind": "unfit", "game": game["id"]}).status_code == 201

    def found():
        listed = root.get("/admin/moderation/suggestion/", q="fjo").context_data["cl"].result_count
        waiting = root.get("/admin/").context_data["queues"][-1].size
        return listed, waiting, root.open(Suggestion.objects.get()).status_code

    passes(hours=23, minutes=59)
    assert found() == (0, 0, 404)
    passes(minutes=1)
    assert found() == (1, 1, 200)


def test_no_admin_page_or_filter_gives_away_an_open_puzzles_answer(root, ada, bo):
    game = friendly(ada, bo, mode="go", length=12)
    game.solve()
    game.guess()
    solved, *secret = game.state.setup.answers
    report, _ = cases.report(reporter=ada, reason="cheating", match=game.id)
    pages = [root.open(row) for row in (report, Match.objects.get(), ada)] + [root.get("/admin/play/match/")]
    text = "".join(page.text for page in pages).lower()
    assert solved in text
    assert [word for word in secret if word in text] == []
    assert not root.get("/admin/play/match/", q=secret[0]).context_data["cl"].result_list
    assert root.get("/admin/play/match/", answers__contains="a").status_code == 400
    assert root.get("/admin/moderation/report/", match__answers__contains="a").status_code == 400
