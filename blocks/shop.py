"""কাল্পনিক দোকান বাজারঘরের বানানো ডেটা।"""

import math

import numpy as np

# ঢাকা express, ঢাকা regular, ঢাকার বাইরে
WEIGHTS = np.array([0.25, 0.45, 0.30])
LOG_TIMES = np.array([1.0, 3.1, 4.1])
LOG_DISTANCES = np.array([1.2, 2.1, 5.0])


def delivery_times(n=400, seed=42):
    """n-টি অর্ডারের ডেলিভারির সময়, ঘণ্টায়।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=WEIGHTS)
    express = rng.exponential(4, size=n)
    regular = rng.gamma(4, 6, size=n)
    outside = rng.gamma(9, 7, size=n)
    # প্রতিটি অর্ডার নিজের দলের সময়টি পায়।
    return np.select(
        [group == 0, group == 1, group == 2],
        [express, regular, outside],
    )


def gamma_density(t, shape, scale):
    u = np.abs(t) / scale
    curve = u ** (shape - 1) * np.exp(-u)
    height = curve / (math.gamma(shape) * scale)
    # ঋণাত্মক সময়ে density শূন্য।
    return height * (t >= 0)


def true_density(t):
    """আসল density, যা বাস্তবে জানা থাকে না।"""
    t = np.asarray(t, dtype=float)
    # shape 1-এর gamma-ই হলো exponential।
    express = WEIGHTS[0] * gamma_density(t, 1, 4)
    regular = WEIGHTS[1] * gamma_density(t, 4, 6)
    outside = WEIGHTS[2] * gamma_density(t, 9, 7)
    return express + regular + outside


def orders(n=600, seed=1):
    """প্রতি সারিতে একটি অর্ডার: log সময়, log দূরত্ব।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=WEIGHTS)
    return _draw(rng, group)


def regular_orders(n=400, seed=3):
    """orders-এর মতোই, তবে শুধু ঢাকার regular অর্ডার।"""
    rng = np.random.default_rng(seed)
    return _draw(rng, np.full(n, 1))


def _draw(rng, group):
    delay = rng.normal(0, 0.45, size=len(group))
    detour = rng.normal(0, 0.35, size=len(group))
    log_time = LOG_TIMES[group] + delay
    log_distance = LOG_DISTANCES[group] + 0.6 * delay
    log_distance += detour
    return np.column_stack([log_time, log_distance])
