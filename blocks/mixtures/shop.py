"""কাল্পনিক দোকান বাজারঘরের বানানো data।"""

import numpy as np

# ঢাকা express, ঢাকা regular, ঢাকার বাইরে
WEIGHTS = np.array([0.25, 0.45, 0.30])
LOG_TIMES = np.array([1.0, 3.1, 4.1])
LOG_DISTANCES = np.array([1.2, 2.1, 5.0])


def orders(n=600, seed=1):
    """প্রতি সারিতে একটি অর্ডার: log সময়, log দূরত্ব।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=WEIGHTS)
    delay = rng.normal(0, 0.45, size=n)
    detour = rng.normal(0, 0.35, size=n)
    log_time = LOG_TIMES[group] + delay
    log_distance = LOG_DISTANCES[group] + 0.6 * delay
    log_distance += detour
    return np.column_stack([log_time, log_distance])
