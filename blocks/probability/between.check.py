import numpy as np


def flat(x):
    return np.full(np.shape(x), 0.1)


def ramp(x):
    return 2 * np.asarray(x)


def decay(x):
    return np.exp(-np.asarray(x))


def check(answer):
    cases = [
        ("0.1", flat, 2, 7, 0.5),
        ("2x", ramp, 0, 0.5, 0.25),
        ("exp(-x)", decay, 0, 3, 1 - np.exp(-3)),
        ("exp(-x)", decay, 1, 2, np.exp(-1) - np.exp(-2)),
    ]
    for name, density, start, end, expected in cases:
        got = answer.probability(density, start, end)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, (
            "উত্তর হবে একটি সংখ্যা, array নয়।"
        )
        assert got < 1.01, (
            f"এসেছে {got:.3f}, অথচ probability 1 ছাড়ায় না। ফালির প্রস্থ হিসাবে ধরেছেন?"
        )
        assert abs(got - expected) < 0.005, (
            f"density {name} হলে {start} থেকে {end} পর্যন্ত ক্ষেত্রফল {expected:.3f}, এসেছে {got:.3f}।"
        )
