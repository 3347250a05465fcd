import numpy as np


def check(answer):
    cases = [
        ([1.0, 2.0, 9.0, 11.0], [0.0, 0.0, 1.0, 1.0]),
        ([1.0, 2.0, 3.0, 6.0], [0.9, 0.8, 0.5, 0.1]),
        ([-4.0, 0.0, 7.0], [0.2, 0.1, 0.3]),
    ]
    for x, resp in cases:
        got = answer.update(np.array(x), np.array(resp))
        assert np.shape(got) == (3,), (
            "তিনটি সংখ্যা return করুন: weight, গড় আর sd।"
        )
        mean = np.average(x, weights=resp)
        squares = (np.array(x) - mean) ** 2
        sd = np.sqrt(np.average(squares, weights=resp))
        given = f"x = {x} আর resp = {resp} হলে"
        assert np.isclose(got[0], np.mean(resp)), (
            f"{given} weight {np.mean(resp):.2f}, এসেছে {got[0]:.2f}।"
        )
        assert np.isclose(got[1], mean), (
            f"{given} গড় {mean:.2f}, এসেছে {got[1]:.2f}। ভাগ করছেন কী দিয়ে?"
        )
        assert np.isclose(got[2], sd), (
            f"গড় ঠিক আছে। কিন্তু {given} sd {sd:.2f}, এসেছে {got[2]:.2f}। variance-এর ভাজকও দেখুন।"
        )
