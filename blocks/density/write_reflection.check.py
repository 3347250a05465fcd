import numpy as np


def reference(points, data, h):
    u = (points[:, None] - data) / h
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return bumps.mean(axis=1) / h


CASES = [
    ([0, 1, 4], [0.5, 1, 6], 2),
    ([0.1, 0.5], [0.2, 0.3, 0.4, 2], 0.5),
    ([-2, -0.5, 0, 3], [1, 2], 1.5),
]


def check(answer):
    for points, data, h in CASES:
        points = np.array(points, dtype=float)
        data = np.array(data, dtype=float)
        plain = reference(points, data, h)
        folded = plain + reference(-points, data, h)
        want = np.where(points >= 0, folded, 0)
        got = answer.reflected_kde(points, data, h)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        got = np.asarray(got, dtype=float)
        assert got.shape == want.shape, (
            f"উত্তরে {len(want)}টি মানের একটি array চাই; এসেছে {got.shape} আকারের।"
        )
        assert not np.allclose(got, plain), (
            "এটি এখনো সাধারণ KDE। t-র মানের সঙ্গে -t-র মানটি যোগ করুন।"
        )
        assert not np.allclose(got, want / 2), (
            "সব মান অর্ধেক এসেছে। দুই দিকের গড় নয়, যোগফল চাই।"
        )
        assert np.all(got[points == 0] > 0), (
            "ঠিক শূন্যেও density আছে। শর্তটি হবে points >= 0।"
        )
        assert np.all(got[points < 0] == 0), (
            "ঋণাত্মক বিন্দুতে density হবে 0। নইলে মোট ক্ষেত্রফল 2 হয়ে যায়।"
        )
        assert np.allclose(got, want, rtol=1e-4), (
            f"data {data}, h = {h} হলে {points}-এ আসার কথা {want.round(4)}; এসেছে {got.round(4)}।"
        )
