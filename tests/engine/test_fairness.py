"""Judging a die by its faces."""

import math

import pytest

from engine.dice.fairness import Fairness, _chi_square_tail, fairness


def test_an_even_die_has_no_luck():
    assert fairness([10] * 6) == Fairness(60, 3.5, 3.5, 0.0, 1.0)


def test_luck_is_the_mean_in_standard_errors():
    coin = fairness([40, 60])
    assert coin.luck == pytest.approx(2)
    assert coin.p_value == pytest.approx(math.erfc(2 / math.sqrt(2)))
    assert fairness([60, 40]).luck == pytest.approx(-2)


@pytest.mark.parametrize(
    ("freedom", "statistic", "chance"),
    [(1, 3.841, 0.05), (2, 5.991, 0.05), (9, 21.666, 0.01), (10, 18.307, 0.05), (19, 30.144, 0.05)],
)
def test_the_tail_matches_the_printed_tables(freedom, statistic, chance):
    assert _chi_square_tail(statistic, freedom) == pytest.approx(chance, rel=1e-3)


@pytest.mark.parametrize("counts", [[0] * 10, [5] * 9 + [4], [7]])
def test_too_few_throws_or_faces_give_no_verdict(counts):
    assert fairness(counts).p_value is None


def test_a_loaded_die_is_caught_without_overflow():
    assert fairness([10**6] + [0] * 99).p_value == 0
