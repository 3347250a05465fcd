import numpy as np


def check(answer):
    cases = [
        ([0.5, 0.5], [0.9, 0.1], 0.510826),
        ([0.25, 0.45, 0.3], [0.6, 0.3, 0.1], 0.293176),
        ([0.2, 0.8], [0.2, 0.8], 0.0),
        ([1.0, 0.0], [0.5, 0.5], 0.693147),
    ]
    for p, q, expected in cases:
        with np.errstate(all="ignore"):
            got = answer.kl(np.array(p), np.array(q))
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, (
            "পদগুলো যোগ করে একটি সংখ্যা return করুন।"
        )
        assert not np.isnan(got), (
            f"p = {p} হলে nan আসছে। যেখানে p শূন্য, সেই পদ বাদ দিন।"
        )
        assert abs(got - expected) < 1e-4, (
            f"p = {p} আর q = {q} হলে KL {expected:.3f}, এসেছে {got:.3f}। প্রতিটি পদ p * log(p / q) তো?"
        )
