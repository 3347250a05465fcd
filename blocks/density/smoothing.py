"""এই পাঠে বারবার লাগে, এমন কয়েকটি function।"""

import numpy as np


def kde(points, data, h):
    """প্রতিটি point-এ Gaussian KDE-র মান।"""
    u = np.subtract.outer(points, data) / h
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return bumps.mean(axis=-1) / h


def kde_logpdf(points, data, h):
    """KDE-র log; বহু দূরের point-এও -inf হয় না।"""
    logs = []
    # memory বাঁচাতে একবারে 200টি করে point
    for start in range(0, len(points), 200):
        part = points[start : start + 200]
        gaps = np.subtract.outer(part, data)
        power = gaps**2 * (-0.5 / h**2)
        # সবচেয়ে বড় পদটি বাইরে আনলে যোগফল শূন্য হয় না।
        top = power.max(axis=1)
        rest = np.exp(power - top[:, None]).mean(axis=1)
        logs.append(top + np.log(rest))
    scale = h * np.sqrt(2 * np.pi)
    return np.concatenate(logs) - np.log(scale)


def reflected_logpdf(points, data, h):
    """শূন্যে reflection করা KDE-র log (point >= 0)।"""
    direct = kde_logpdf(points, data, h)
    mirrored = kde_logpdf(-points, data, h)
    return np.logaddexp(direct, mirrored)


def silverman(data):
    """Silverman-এর নিয়মে bandwidth।"""
    q1, q3 = np.percentile(data, [25, 75])
    spread = min(np.std(data, ddof=1), (q3 - q1) / 1.34)
    return 0.9 * spread * len(data) ** (-1 / 5)


def cross_validated_h(data, logpdf=kde_logpdf):
    """1 থেকে 15-র মধ্যে 5-fold CV-র বাছাই করা h।"""
    candidates = np.linspace(1, 15, 29)
    scores = np.zeros(len(candidates))
    for fold in np.array_split(np.arange(len(data)), 5):
        train = np.delete(data, fold)
        for i, h in enumerate(candidates):
            scores[i] += logpdf(data[fold], train, h).sum()
    return candidates[scores.argmax()]
