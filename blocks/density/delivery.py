"""কাল্পনিক দোকান বাজারঘর-এর delivery-র সময়, ঘণ্টায়।"""

import math

import numpy as np

# ঢাকায় express, ঢাকায় সাধারণ, ঢাকার বাইরে
SHARES = [0.25, 0.45, 0.30]


def delivery_times(n=400, seed=42):
    """n-টি order; একই seed দিলে একই নমুনা।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=SHARES)
    express = rng.exponential(4, size=n)
    regular = rng.gamma(4, 6, size=n)
    outside = rng.gamma(9, 7, size=n)
    # প্রতিটি order নিজের দলের সময়টি পায়।
    return np.select(
        [group == 0, group == 1, group == 2],
        [express, regular, outside],
    )


def gamma_pdf(t, shape, scale):
    u = np.abs(t) / scale
    curve = u ** (shape - 1) * np.exp(-u)
    height = curve / (math.gamma(shape) * scale)
    return np.where(t >= 0, height, 0.0)


def true_density(points):
    """আসল density, যা বাস্তব data-য় জানা থাকে না।"""
    t = np.asarray(points, dtype=float)
    # shape 1-এর gamma-ই হলো exponential।
    express = SHARES[0] * gamma_pdf(t, 1, 4)
    regular = SHARES[1] * gamma_pdf(t, 4, 6)
    outside = SHARES[2] * gamma_pdf(t, 9, 7)
    return express + regular + outside
