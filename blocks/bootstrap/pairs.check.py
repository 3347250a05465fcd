import numpy as np


def check(answer):
    rng = np.random.default_rng(3)
    for slope, n in [(1.0, 150), (-0.7, 100), (0.0, 200)]:
        x = rng.normal(size=n)
        y = slope * x + rng.normal(size=n)
        r = np.corrcoef(x, y)[0, 1]
        got = answer.correlation_interval(x, y)
        assert np.shape(got) == (2,), (
            "দুটি সংখ্যা return করুন: নিচের আর ওপরের সীমা।"
        )
        low, high = got
        assert low <= r <= high, (
            f"নমুনার correlation {r:.2f}, অথচ interval {low:.2f} থেকে {high:.2f}। resample-এ x আর y-র জোড়া ভেঙে যাচ্ছে না তো?"
        )
        # The large-sample width for Gaussian data.
        width = 2 * 1.96 * (1 - r**2) / np.sqrt(n)
        assert 0.7 < (high - low) / width < 1.35, (
            f"interval-এর প্রস্থ হওয়ার কথা প্রায় {width:.2f}, এসেছে {high - low:.2f}। ফেরত রেখে {n}টি সারি তুলছেন তো?"
        )
