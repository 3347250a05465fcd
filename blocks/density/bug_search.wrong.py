import numpy as np

from delivery import delivery_times
from smoothing import kde_logpdf


def choose_h(train, valid, candidates):
    """যে h নতুন data-য় সবচেয়ে ভালো, সেটি দেয়।"""
    scores = []
    for h in candidates:
        # kde_logpdf(কোথায় মাপব, কোন data-র KDE, h)
        logs = kde_logpdf(valid, valid, h)
        scores.append(logs.mean())
    return candidates[np.argmax(scores)]


times = delivery_times()
candidates = np.array([0.25, 0.5, 1, 2, 4, 8, 16])
best = choose_h(times[:300], times[300:], candidates)
print(f"সেরা h: {best:g}")
