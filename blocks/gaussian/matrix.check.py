import numpy as np


def check(answer):
    rng = np.random.default_rng(0)
    for n, d in [(5, 2), (8, 3), (30, 4)]:
        points = rng.normal(size=(n, d))
        got = answer.covariance_matrix(points.copy())
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.shape(got) == (d, d), (
            f"{d}টি feature হলে shape হবে ({d}, {d}), এসেছে {np.shape(got)}।"
        )
        shifted = points + 10 * np.arange(d)
        moved = answer.covariance_matrix(shifted)
        assert np.allclose(got, moved), (
            "সব বিন্দু একসঙ্গে সরালে covariance বদলানোর কথা নয়। প্রতিটি কলাম থেকে তার নিজের গড় বাদ দিন।"
        )
        expected = np.cov(points, rowvar=False)
        assert not np.allclose(
            got, expected * (n - 1) / n
        ), "প্রায় হয়ে গেছে। ভাগ করুন n - 1 দিয়ে।"
        assert np.allclose(got, expected), (
            f"প্রথম ঘরে থাকার কথা {expected[0, 0]:.3f}, এসেছে {got[0][0]:.3f}। বাকি ঘরগুলোও np.cov-এর সঙ্গে মিলিয়ে দেখুন।"
        )
