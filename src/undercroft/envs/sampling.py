"""Gymnasium's Discrete space, with a quicker way to the same samples from a mask."""

from typing import Any

import numpy as np
from gymnasium import spaces

from undercroft.envs.arrays import Array


class Discrete(spaces.Discrete[np.int64]):
    """Gymnasium takes longer to check a mask and draw from it than Rogue takes for two steps.

    The name stays, since some training libraries tell spaces apart by the name of their class.
    """

    def sample(self, mask: Array | None = None, probability: Any = None) -> np.int64:
        if (
            probability is None
            and isinstance(mask, np.ndarray)
            and mask.dtype == np.int8
            and mask.shape == (self.n,)
        ):
            allowed = mask.nonzero()[0]
            if 0 < len(allowed) == mask.tobytes().count(1):  # nothing but ones and zeros
                action: np.int64 = allowed[self.np_random.integers(len(allowed))]
                return action
        return super().sample(mask, probability)
