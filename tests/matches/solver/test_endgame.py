from functools import cache
from random import Random
from statistics import mean

import numpy as np
import pytest

from matches.rules.marks import mark
from matches.solver import endgame
from matches.solver.codes import mark_all, spell

CANDIDATES = ("batch", "catch", "match", "watch", "water", "later")
PROBES = ("climb", "fuzzy", "crumb", "wheel")


def by_trying_everything(payoffs, free):
    @cache
    def value(left, turn):
        if turn == len(free):
            return payoffs[-1]

        def after(word, answer):
            if word == answer:
                return payoffs[turn]
            return value(tuple(each for each in left if mark(each, word) == mark(answer, word)), turn + 1)

        values = [mean(after(word, answer) for answer in left) for word in (left + PROBES if free[turn] else left)]
        return max(values) if free[turn] else mean(values)

    return value(CANDIDATES, 0)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_trying_every_line(seed):
    rng = Random(seed)
    free = [rng.random() < 0.5 for _ in range(rng.randint(1, 6))]
    payoffs = [rng.uniform(-1, 1) for _ in range(len(free) + 1)]
    among, probes = (endgame.groups_of(mark_all(spell(CANDIDATES), spell(words))) for words in (CANDIDATES, PROBES))
    values = endgame.solve(among, np.array(payoffs)[:, None], free, probes)
    assert values[-1, 0] == pytest.approx(by_trying_everything(payoffs, free))
