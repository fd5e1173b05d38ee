import numpy as np
import pytest
from gymnasium import spaces

from undercroft.envs.sampling import Discrete


def test_samples_are_those_that_gymnasium_draws():
    ours, theirs = Discrete(9, seed=1), spaces.Discrete(9, seed=1)
    masks = (np.random.default_rng(0).random((500, 9)) < 0.25).astype(np.int8)
    assert {0, 1, 2} <= set(masks.sum(axis=1))
    asks = [*({"mask": mask} for mask in masks), {}, {"probability": np.full(9, 1 / 9)}]
    for ask in asks:
        assert repr(ours.sample(**ask)) == repr(theirs.sample(**ask))


@pytest.mark.parametrize(
    ("mask", "fault"),
    [
        ([1, 0, 1], "type"),
        (np.array([True, False, True]), "dtype"),
        (np.array([1, 1], np.int8), "shape"),
        (np.array([1, 2, 0], np.int8), "0 or 1"),
    ],
)
def test_a_bad_mask_gets_gymnasiums_own_error(mask, fault):
    with pytest.raises(AssertionError, match=fault):
        Discrete(3).sample(mask)
