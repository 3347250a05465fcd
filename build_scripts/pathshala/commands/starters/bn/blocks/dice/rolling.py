import numpy as np


def roll(times):
    # seed দেওয়া আছে, তাই প্রতিবার একই চাল পড়ে।
    rng = np.random.default_rng(1)
    return rng.choice([1, 2, 3, 4, 5, 6], times)
