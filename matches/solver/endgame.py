"""A puzzle with few candidates, searched to its last attempt for every set of them at once. A set is a bit mask."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from matches.solver.codes import Floats, Ints

MOST_CANDIDATES = 6


def groups_of(codes: Ints) -> Ints:
    """By [guess, answer]: the set of candidates that is left."""
    groups = np.zeros(codes.shape, np.uint8)
    for bit, row in enumerate(codes):
        groups += (codes == row).view(np.uint8) * np.uint8(1 << bit)
    return groups.T


def solve(among: Ints, payoffs: Floats, free: Sequence[bool], probes: Ints | None = None) -> Floats:
    """The value of being left with each set, by [set, column of the payoffs].

    `among` is the candidates' `groups_of` each other, and `payoffs[t]` is paid if guess `t` solves; the last, if none
    does. On a `free` turn the best candidate or probe is played, and on any other a candidate at random.
    """
    members = _members(len(among))
    sets = np.arange(len(members))[:, None, None]
    sizes = np.maximum(members.sum(axis=1), 1)[:, None]
    # The empty set is worth nothing, and stands for answers that are out of the question or have just been hit.
    after_candidate = (sets & among) * members[:, None] * (1 - np.eye(len(among), dtype=np.intp))
    after_probe = None if probes is None else (sets & _distinct(probes)).transpose(2, 0, 1) * members.T[..., None]
    values: Floats = members.max(axis=1)[:, None] * payoffs[-1]
    for payoff, is_free in zip(payoffs[-2::-1], reversed(free), strict=True):
        tries = (payoff + values[after_candidate].sum(axis=2)) * members[..., None]
        if is_free:
            best = np.where(members[..., None], tries, -np.inf).max(axis=1)
            if after_probe is not None:
                best = np.maximum(best, values.take(after_probe, axis=0).sum(axis=0).max(axis=1, initial=-np.inf))
            values = best / sizes
            values[0] = 0
        else:
            values = tries.sum(axis=1) / sizes**2
    return values


def _distinct(groups: Ints) -> Ints:
    """One word for each way of dividing the candidates."""
    keys = groups @ (1 << 8 * np.arange(groups.shape[1]))
    return groups[np.unique(keys, return_index=True)[1]]


@cache
def _members(candidates: int) -> Ints:
    return np.arange(1 << candidates)[:, None] >> np.arange(candidates) & 1
