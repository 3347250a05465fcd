import numpy as np


def reference(points, data, h):
    u = (points[:, None] - data) / h
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return bumps.mean(axis=1) / h


CASES = [
    ([4, 10], [2, 3, 5, 10], 2),
    ([0.1, 0.3], [0.1, 0.2, 0.6], 0.1),
    ([5, 50, 90], [1, 20, 24, 70, 95], 8),
]


def check(answer):
    for points, data, h in CASES:
        points = np.array(points, dtype=float)
        data = np.array(data, dtype=float)
        want = reference(points, data, h)
        got = answer.estimate(points, data, h)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        got = np.asarray(got, dtype=float)
        assert got.shape == want.shape, (
            f"উত্তরে {len(want)}টি মানের একটি array চাই; এসেছে {got.shape} আকারের।"
        )
        sd = data.std(ddof=1)
        unscaled = reference(points, data, h * sd)
        assert not np.allclose(got, unscaled), (
            f"চাওয়া হয়েছে h = {h}, কিন্তু ঢিবিগুলোর প্রস্থ দাঁড়াচ্ছে {h * sd:.2f}। এই data-র sd {sd:.2f}।"
        )
        close = reference(points, data, h * sd / data.std())
        assert not np.allclose(got, close), (
            "প্রায় হয়েছে! SciPy sd মাপে ddof=1 দিয়ে।"
        )
        assert np.allclose(got, want, rtol=1e-4), (
            f"data {data}, h = {h} হলে {points}-এ আসার কথা {want.round(4)}; এসেছে {got.round(4)}।"
        )
