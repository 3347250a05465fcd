import numpy as np


def check(answer):
    rng = np.random.default_rng(0)
    for weights in [[0.8, 0.2], [0.25, 0.45, 0.3]]:
        weights = np.array(weights)
        for n in [3, 5]:
            densities = rng.uniform(
                0.1, 2, (n, len(weights))
            )
            joint = densities * weights
            expected = joint / joint.sum(axis=1)[:, None]
            got = answer.responsibilities(
                densities, weights
            )
            assert got is not None, (
                "function-টি কিছু return করছে না।"
            )
            assert np.shape(got) == joint.shape, (
                f"shape হবে {joint.shape}, এসেছে {np.shape(got)}।"
            )
            assert np.allclose(np.sum(got, axis=1), 1), (
                "প্রতিটি সারির যোগফল 1 হতে হবে। কোন axis ধরে যোগ করছেন?"
            )
            assert np.allclose(got, expected), (
                f"প্রথম সারি হওয়ার কথা {expected[0].round(2)}, এসেছে {np.round(got[0], 2)}। weight দিয়ে গুণ করেছেন তো?"
            )
