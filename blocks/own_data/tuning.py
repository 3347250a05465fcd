"""Data দেখে bin, h আর K বাছাই।"""

import numpy as np
from sklearn.mixture import GaussianMixture

from estimators import Bumps

MAX_K = 6


def rounding_step(x):
    """মানগুলো কত পরপর গোল করা; গোল করা না হলে 0।"""
    # 0.1 + 0.2 আর 0.3 এখানে একই মান।
    scale = 10 ** np.ceil(np.log10(np.abs(x).max()))
    values, counts = np.unique(
        np.round(x / scale, 14), return_counts=True
    )
    if counts[counts > 1].sum() < len(x) / 2:
        return 0.0
    gaps = np.diff(values) * scale
    nearest = np.minimum(
        np.r_[np.inf, gaps], np.r_[gaps, np.inf]
    )
    return np.median(np.repeat(nearest, counts))


def blur(x, step, rng):
    """প্রতিটি মানকে তার ধাপের ভেতরে একটু সরানো।"""
    moved = x + step * rng.uniform(-0.5, 0.5, len(x))
    # ধনাত্মক মান যেন শূন্য পেরিয়ে না যায়।
    return np.where((moved > 0) | (x <= 0), moved, x)


def bin_edges(x, step, n):
    """n-টি মানের জন্য Freedman–Diaconis, x-এর পুরো সীমায়।"""
    q1, q3 = np.percentile(x, [25, 75])
    width = 2 * (q3 - q1) * n ** (-1 / 3)
    width = max(width, np.ptp(x) / 1000)
    # গোল করা data-য় প্রতিটি bin-এ সমান কয়টি ধাপ পড়া চাই।
    if step:
        width = step * np.ceil(width / step)
    count = int((np.ptp(x) + step) / width + 1.001)
    return x.min() - step / 2 + width * np.arange(count + 1)


def choose_h(x, grid):
    """Leave-one-out LL যে h-এ সবচেয়ে বেশি।"""
    squares = (x[:, None] - x) ** 2 / 2
    # বিন্দুটির সঙ্গে তার সমান মানগুলোও বাদ যায়।
    # নইলে গোল করা data-য় সবচেয়ে ছোট h-ই জেতে।
    squares[squares < (grid[0] * 1e-6) ** 2] = np.inf
    nearest = squares.min(axis=1, keepdims=True)
    if np.isinf(nearest).any():
        return grid[0]
    # সবচেয়ে কাছের প্রতিবেশীর ভাগটি আলাদা রাখলে
    # যোগফল শূন্য হয় না। সেই ভাগ মাপি সব বিন্দুতে;
    # বাকিটা, সময় বাঁচাতে, প্রথম 300টিতে।
    beyond = nearest[:300] - squares[:300]
    scores = []
    for h in grid:
        bumps = np.exp(np.maximum(beyond / h**2, -50))
        rest = np.log(bumps.sum(axis=1) / h).mean()
        scores.append(rest - nearest.mean() / h**2)
    return grid[np.argmax(scores)]


def fit_gmm(x, k, narrowest):
    """কোনো component narrowest-এর চেয়ে সরু হয় না।"""
    centre = x.mean()
    scale = max(x.std(), narrowest)
    z = (x[:, None] - centre) / scale
    gmm = GaussianMixture(
        k,
        covariance_type="diag",
        reg_covar=max((narrowest / scale) ** 2, 1e-10),
        init_params="random_from_data",
        # সমান ভাগে ছড়ানো শুরু: ফল ভাগ্যের ওপর থাকে না।
        weights_init=np.full(k, 1 / k),
        means_init=np.quantile(
            z, (np.arange(k) + 0.5) / k, axis=0
        ),
        precisions_init=np.full((k, 1), k**2.0),
        max_iter=1000,
        random_state=0,
    ).fit(z)
    return Bumps(
        centre + scale * gmm.means_[:, 0],
        scale * np.sqrt(gmm.covariances_[:, 0]),
        gmm.weights_,
    )


def choose_k(x, narrowest):
    """এক-তৃতীয়াংশ সরিয়ে রেখে, তাতে LL দেখে K।"""
    held, rest = np.split(x, [len(x) // 3])
    most = min(
        MAX_K, len(rest) // 10 + 1, len(np.unique(rest))
    )
    scores = np.array(
        [
            fit_gmm(rest, k, narrowest).logpdf(held)
            for k in range(1, most + 1)
        ]
    )
    behind = scores[scores.mean(axis=1).argmax()] - scores
    # সেরাটির সঙ্গে তফাত standard error-এর মধ্যে
    # থাকলে ছোট K-ই ভালো।
    error = behind.std(axis=1) / np.sqrt(len(held))
    return 1 + int(np.argmax(behind.mean(axis=1) <= error))
