import numpy as np


def check(answer):
    rng = np.random.default_rng(5)
    cases = [
        (rng.normal(50, 10, size=40), np.mean, 1),
        (rng.exponential(4, size=200), np.mean, 1),
        (rng.exponential(4, size=30), np.sum, 30),
    ]
    for values, statistic, factor in cases:
        n = len(values)
        expected = factor * values.std() / np.sqrt(n)
        got = answer.standard_error(values, statistic)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, (
            "উত্তর হবে একটি সংখ্যা, array নয়।"
        )
        assert got > 1e-9, (
            "সব resample-এ একই ফল আসছে। শুধু ক্রম বদলালে নমুনা বদলায় না; মান তুলে আবার ফেরত রাখতে হবে।"
        )
        assert abs(got / expected - 1) < 0.15, (
            f"{n}টি মানের {statistic.__name__}-এর SE প্রায় {expected:.2f}, এসেছে {got:.2f}। প্রতিটি resample-এ {n}টি মান নিয়ে statistic ডাকছেন তো? সেই ফলগুলোর sd-ই SE; তাকে আর কিছু দিয়ে ভাগ করতে হয় না।"
        )
