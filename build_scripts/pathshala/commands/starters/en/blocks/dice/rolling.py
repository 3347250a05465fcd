import numpy as np


def roll(times):
    # With a seed, the rolls are the same every time.
    rng = np.random.default_rng(1)
    return rng.choice([1, 2, 3, 4, 5, 6], times)
