"""কাল্পনিক দোকান বাজারঘরের বানানো data।"""

import numpy as np


def regular_orders(n=400, seed=3):
    """ঢাকার regular অর্ডার: log সময়, log দূরত্ব।"""
    rng = np.random.default_rng(seed)
    delay = rng.normal(0, 0.45, size=n)
    detour = rng.normal(0, 0.35, size=n)
    log_time = 3.1 + delay
    log_distance = 2.1 + 0.6 * delay + detour
    return np.column_stack([log_time, log_distance])
