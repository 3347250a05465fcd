import numpy as np


def check(answer):
    unequal = np.diag([4.0, 1.0, 9.0])
    tilted = np.array([[1.0, 0.8], [0.8, 1.0]])
    cases = [
        ([3, 4], np.eye(2), "শেষে বর্গমূল নিয়েছেন তো?"),
        (
            [2, 1, 6],
            unequal,
            "যেদিকে variance বেশি, সেদিকে দূরত্ব কম হওয়ার কথা।",
        ),
        ([1, 1], tilted, "কর্ণের বাইরের ঘরগুলোও হিসাবে লাগবে।"),
        ([1, -1], tilted, "covariance-এর চিহ্ন ঠিক আছে তো?"),
    ]
    for gap, cov, advice in cases:
        mean = np.arange(len(gap)) + 1.0
        with np.errstate(all="ignore"):
            got = answer.mahalanobis(mean + gap, mean, cov)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, (
            "উত্তর হবে একটি সংখ্যা, array নয়।"
        )
        assert np.isfinite(got), (
            f"এসেছে {got}। 1 / cov বা cov ** -1 প্রতিটি ঘরকে আলাদা করে উল্টায়; সেটি matrix-এর inverse নয়।"
        )
        expected = np.sqrt(gap @ np.linalg.solve(cov, gap))
        assert np.isclose(got, expected), (
            f"gap {gap} আর cov {cov.tolist()} হলে দূরত্ব {expected:.2f}, এসেছে {got:.2f}। {advice}"
        )
