import numpy as np

CANDIDATES = np.array([0.05, 0.2, 0.5, 1, 2, 4, 8, 16])
CASES = [
    ([0, 2, 4, 6, 8], [1, 3, 7]),
    ([0, 10, 20, 30], [4, 14, 26]),
    ([1, 2, 3, 40], [1.2, 2.2, 2.8]),
    # Averaging densities instead of their logs fails here.
    ([0, 1, 2], [0.3, 1.3, 9]),
]


def held_out(points, data, h):
    u = (points[:, None] - data) / h
    sums = np.logaddexp.reduce(-0.5 * u**2, axis=1)
    return sums.mean() - np.log(h)


def check(answer):
    for train, valid in CASES:
        train = np.array(train, dtype=float)
        valid = np.array(valid, dtype=float)
        scores = [
            held_out(valid, train, h) for h in CANDIDATES
        ]
        want = CANDIDATES[np.argmax(scores)]
        got = answer.choose_h(train, valid, CANDIDATES)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, "উত্তর হবে একটিমাত্র সংখ্যা।"
        assert got != CANDIDATES[0], (
            "তালিকার সবচেয়ে ছোট h-টিই জিতছে। যে বিন্দু দিয়ে KDE বানাচ্ছেন, সেগুলোতেই কি তাকে মাপছেন?"
        )
        assert got == want, (
            f"train {train}, valid {valid} হলে সেরা h হওয়ার কথা {want:g}; এসেছে {got:g}। KDE বানান train দিয়ে, মাপুন valid-এর log density-র গড়।"
        )
