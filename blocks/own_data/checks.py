"""Density-র code ঠিক আছে কি না, তার যাচাই।"""

import math

import numpy as np
from sklearn.neighbors import KernelDensity

from estimators import Bumps
from tuning import MAX_K


def verdict(label, passed, advice):
    print(
        f"{label}: {'ঠিক আছে' if passed else 'সাবধান, ' + advice}"
    )


def three_ways(points, h):
    """চারটি বিন্দুর KDE: হাতে, NumPy-তে ও library-তে।"""
    t = points[:1] + h / 2
    bumps = [
        math.exp(-(((t[0] - p) / h) ** 2) / 2)
        for p in points
    ]
    by_hand = sum(bumps) / (
        len(points) * h * math.sqrt(2 * math.pi)
    )
    ours = Bumps(points, h).logpdf(t)
    library = KernelDensity(bandwidth=h).fit(
        points[:, None]
    )
    others = np.exp(
        [ours, library.score_samples(t[:, None])]
    )
    agree = np.allclose(others, by_hand, rtol=1e-6, atol=0)
    verdict(
        "হাতে, NumPy ও scikit-learn",
        agree,
        "তিনটির ফল মিলছে না",
    )


def inside_grid(name, h, grid):
    verdict(
        f"{name} grid-এর ভেতরে",
        grid[0] < h < grid[-1],
        "কিনারায় পড়েছে; grid বাড়ান, outlier আছে কি না দেখুন",
    )


def enough_components(k):
    verdict(
        f"K সীমার ({MAX_K}) নিচে",
        k < MAX_K,
        "আরও বড় K ভালো হতে পারে",
    )


def repeated_values(x):
    values, counts = np.unique(x, return_counts=True)
    share = counts.max() / len(x)
    if share > 0.2 and counts.max() > 4:
        print(
            f"সাবধান: {share:.0%} মানই {values[counts.argmax()]:g}; "
            "এমন data-য় density-র চেয়ে গুনে দেখা ভালো"
        )


def area_and_range(models, x):
    """ক্ষেত্রফল, শূন্যের নিচের ভর আর নতুন নমুনার সীমা।"""
    rng = np.random.default_rng(0)
    print(f"data-র সীমা: {x.min():.4g} থেকে {x.max():.4g}")
    areas = []
    for name, model in models.items():
        t = np.union1d(model.grid(), [0])
        density = np.exp(model.logpdf(t))
        areas.append(np.trapezoid(density, t))
        draws = model.sample(1000, rng)
        print(f"{name} ক্ষেত্রফল: {areas[-1]:.2f}")
        if x.min() >= 0:
            below = np.trapezoid(density[t <= 0], t[t <= 0])
            print(f"{name} শূন্যের নিচে: {below:.1%}")
        print(
            f"{name} নমুনা: {draws.min():.4g} থেকে {draws.max():.4g}"
        )
    verdict(
        "সব ক্ষেত্রফল 1",
        np.allclose(areas, 1, atol=0.01),
        "h দিয়ে ভাগ আর Jacobian দেখুন",
    )


def clear_winner(scores):
    """একই model কি প্রতিটি seed-এ জিতেছে?"""
    names = list(scores)
    best = np.argmax(list(scores.values()), axis=0)
    winners = list(dict.fromkeys(names[i] for i in best))
    if len(winners) == 1:
        print(f"প্রতিটি seed-এ এগিয়ে: {winners[0]}")
    else:
        print(f"seed বদলালে সেরাও বদলায়: {', '.join(winners)}")
