"""Density-র কয়েকটি model। প্রতিটির তিনটি method আছে:

logpdf(t)        t বিন্দুগুলোতে density-র log
sample(n, rng)   n-টি নতুন নমুনা
grid()           ক্ষেত্রফল মাপার মতো ঘন বিন্দু
"""

import numpy as np
from scipy.special import logsumexp

LOG_ROOT_2PI = 0.5 * np.log(2 * np.pi)


class Bumps:
    """কয়েকটি Gaussian-এর যোগফল: normal, KDE বা GMM।"""

    def __init__(self, centres, widths, weights=1.0):
        self.centres, self.widths, weights = (
            np.broadcast_arrays(
                np.atleast_1d(centres), widths, weights
            )
        )
        self.weights = weights / weights.sum()

    def logpdf(self, t):
        heights = np.log(self.weights / self.widths)
        parts = []
        # টুকরো করে হিসাব করলে memory কম লাগে।
        for part in np.array_split(t, len(t) // 200 + 1):
            z = (part[:, None] - self.centres) / self.widths
            # log-এ যোগ করলে দূরের বিন্দুও শূন্য পায় না।
            parts.append(
                logsumexp(heights - z**2 / 2, axis=1)
            )
        return np.concatenate(parts) - LOG_ROOT_2PI

    def sample(self, n, rng):
        i = rng.choice(len(self.centres), n, p=self.weights)
        return rng.normal(self.centres[i], self.widths[i])

    def grid(self):
        # KDE-তে সব প্রস্থ সমান, তাই বেশির ভাগ বিন্দু মিলে যায়।
        fine = 4 if len(self.centres) > 50 else 40
        step = self.widths[:, None] / fine
        nearest = np.round(self.centres[:, None] / step)
        around = np.arange(-9 * fine, 9 * fine + 1)
        return np.unique((nearest + around) * step)


class OnLogs:
    """log x-এর ওপর বানানো model, x-এর জগতে ফেরানো।"""

    def __init__(self, model):
        self.model = model

    def logpdf(self, t):
        result = np.full(len(t), -np.inf)
        logs = np.log(t[t > 0])
        # Jacobian: x দিয়ে ভাগ, মানে log x বিয়োগ।
        result[t > 0] = self.model.logpdf(logs) - logs
        return result

    def sample(self, n, rng):
        return to_x(self.model.sample(n, rng))

    def grid(self):
        logs = self.model.grid()
        # exp বিন্দুগুলোকে দূরে সরায়, তাই আরও কিছু লাগে।
        extra = np.arange(logs[0], logs[-1], 0.05)
        return np.unique(to_x(np.append(logs, extra)))


def to_x(logs):
    # এর বাইরে exp-এর ফল float-এ ধরে না।
    return np.exp(np.clip(logs, -600, 600))


class Histogram:
    def __init__(self, x, edges):
        counts, self.edges = np.histogram(x, edges)
        # একটি কাল্পনিক বিন্দু সব bin-এ ভাগ করে দেওয়া হয়।
        # নইলে একটি ফাঁকা bin-ই LL-কে -inf করে দেয়।
        self.shares = (counts + 1 / len(counts)) / (
            len(x) + 1
        )

    def logpdf(self, t):
        heights = np.log(self.shares / np.diff(self.edges))
        padded = np.r_[-np.inf, heights, -np.inf]
        return padded[
            np.searchsorted(self.edges, t, "right")
        ]

    def sample(self, n, rng):
        i = rng.choice(len(self.shares), n, p=self.shares)
        return rng.uniform(self.edges[i], self.edges[i + 1])

    def grid(self):
        just_before = np.nextafter(self.edges, -np.inf)
        return np.sort(np.append(self.edges, just_before))
