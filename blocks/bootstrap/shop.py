"""কাল্পনিক দোকান বাজারঘরের বানানো data।"""

import numpy as np

# ঢাকা express, ঢাকা regular, ঢাকার বাইরে
WEIGHTS = [0.25, 0.45, 0.30]


def delivery_times(n=400, seed=42):
    """n-টি অর্ডারের ডেলিভারির সময়, ঘণ্টায়।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=WEIGHTS)
    express = rng.exponential(4, size=n)
    regular = rng.gamma(4, 6, size=n)
    outside = rng.gamma(9, 7, size=n)
    times = np.array([express, regular, outside])
    return times[group, np.arange(n)]
