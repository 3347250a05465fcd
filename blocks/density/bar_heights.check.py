import numpy as np

CASES = [
    ([1, 2, 3, 7], [0, 5, 10]),
    ([0.1, 0.2, 0.3, 0.35, 0.45], [0, 0.25, 0.5]),
    ([1, 2, 3, 4, 6, 9, 14, 18], [0, 5, 10, 20]),
    ([-3, 0.5, 0.7, 8, 9, 30], [-4, 0, 1, 5, 40]),
]


def check(answer):
    for data, edges in CASES:
        data = np.array(data)
        edges = np.array(edges)
        want, _ = np.histogram(data, edges, density=True)
        got = answer.bar_heights(data, edges)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        got = np.asarray(got, dtype=float)
        assert got.shape == want.shape, (
            f"উত্তরে {len(want)}টি মানের একটি array চাই; এসেছে {got.shape} আকারের।"
        )
        widths = np.diff(edges)
        area = np.sum(got * widths)
        advice = "গুনতিকে n আর প্রস্থ, দুটি দিয়েই ভাগ করুন।"
        if np.ptp(widths) > 0:
            advice = "এখানে একেক bin-এর প্রস্থ একেক রকম।"
        assert np.isclose(area, 1), (
            f"কিনারা {edges} হলে মোট ক্ষেত্রফল আসছে {area:.3g}, হওয়ার কথা 1। {advice}"
        )
        assert np.allclose(got, want), (
            f"data {data}, কিনারা {edges} হলে উচ্চতা হওয়ার কথা {want.round(4)}; এসেছে {got.round(4)}।"
        )
