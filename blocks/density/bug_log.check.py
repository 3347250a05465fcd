import numpy as np


def reference(points, data, h):
    u = (points[:, None] - data) / h
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return bumps.mean(axis=1) / h


CASES = [
    ([2, 4, 9], [2, 3, 5, 10], 0.5),
    ([0.1, 0.4], [0.1, 0.2, 0.6], 0.3),
    ([5, 50], [1, 20, 24, 70, 95], 0.8),
]


def check(answer):
    for points, data, h in CASES:
        points = np.array(points, dtype=float)
        data = np.array(data, dtype=float)
        logged = reference(np.log(points), np.log(data), h)
        want = logged / points
        got = answer.estimate(points, data, h)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        got = np.asarray(got, dtype=float)
        assert got.shape == want.shape, (
            f"উত্তরে {len(want)}টি মানের একটি array চাই; এসেছে {got.shape} আকারের।"
        )
        assert not np.allclose(got, logged), (
            "এটি log x-এর density, x-এর নয়। x-এর ওপর এর ক্ষেত্রফল 1 হয় না।"
        )
        assert not np.allclose(got, logged * points), (
            "উল্টো হয়েছে। বড় x-এ একই probability বেশি জায়গায় ছড়ায়, তাই উচ্চতা কমার কথা।"
        )
        assert np.allclose(got, want, rtol=1e-4), (
            f"data {data}, h = {h} হলে {points}-এ আসার কথা {want.round(4)}; এসেছে {got.round(4)}।"
        )
