import itertools
from collections import Counter
from random import Random

from hypothesis import given, strategies as st

from solver.search import ladders
from solver.search.frontier import expand_in
from solver.search.shortest import shortest

CORNERS = ["".join(letters) for letters in itertools.product("ab", repeat=5)]
CUBE = expand_in({a: tuple(b for b in CORNERS if sum(map(str.__ne__, a, b)) == 1) for a in CORNERS})


def across_the_cube():
    for order in itertools.permutations(range(5)):
        yield tuple("".join("ab"[i in order[:step]] for i in range(5)) for step in range(6))


@given(st.fixed_dictionaries(dict.fromkeys(CORNERS, st.integers(-2, 3))), st.sampled_from([1, 2, 7, 1000]))
def test_ranking_is_the_same_whatever_the_batch(costs, batch):
    onward = shortest("aaaaa", "bbbbb", CUBE)
    expected = sorted(across_the_cube(), key=lambda words: (sum(map(costs.get, words)), words))
    assert list(ladders.ranked(onward, costs.get, batch)) == expected
    assert ladders.best(onward, costs.get) == expected[0]
    assert ladders.count(onward) == 120


def test_picking_is_uniform_over_ladders_not_over_forks():
    onward = {
        "z": set(),
        "p": {"z"},
        "q": {"z"},
        "r": {"z"},
        "b": {"p"},
        "c": {"p", "q", "r"},
        "a": {"b", "c"},
    }
    random = Random(0)
    picks = Counter(ladders.pick(onward, random) for _ in range(4000))
    assert len(picks) == 4
    assert all(900 < times < 1100 for times in picks.values())
