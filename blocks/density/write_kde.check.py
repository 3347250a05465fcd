import numpy as np


def reference(points, data, h):
    u = (points[:, None] - data) / h
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return bumps.mean(axis=1) / h


CASES = [
    ([4, 10], [2, 3, 5, 10], 2),
    ([-1, 0, 0.3], [0, 0.5], 0.4),
    ([1, 7, 20], [3, 8, 30], 6),
]


def check(answer):
    for points, data, h in CASES:
        points = np.array(points, dtype=float)
        data = np.array(data, dtype=float)
        want = reference(points, data, h)
        got = answer.my_kde(points, data, h)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        got = np.asarray(got, dtype=float)
        assert got.shape == want.shape, (
            f"উত্তরে {len(want)}টি মানের একটি array চাই; এসেছে {got.shape} আকারের।"
        )
        assert got.any(), (
            "সব মান এখনো শূন্য। u থেকে প্রতিটি ঢিবির উচ্চতা বের করুন।"
        )
        slips = {
            "h": h,
            "n": len(data),
            "n × h": len(data) * h,
            "√(2π)": np.sqrt(2 * np.pi),
        }
        for name, factor in slips.items():
            assert not np.allclose(got, want * factor), (
                f"আকৃতি ঠিক, কিন্তু ক্ষেত্রফল {factor:.3g}। {name} দিয়ে ভাগ করেছেন?"
            )
        assert np.allclose(got, want, rtol=1e-4), (
            f"data {data}, h = {h} হলে {points}-এ আসার কথা {want.round(4)}; এসেছে {got.round(4)}।"
        )
