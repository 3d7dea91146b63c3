from collections import Counter

from rules_ref.rng import Rng


def test_the_draws_never_change():
    rng = Rng(42)
    assert [rng.next() for _ in range(3)] == [2110614039, 883521208, 1811049900]


def test_neighbouring_seeds_shuffle_evenly():
    orders = Counter("".join(Rng(seed).shuffled("abc")) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())
