import numpy as np


def ramp(y):
    return y / 2


def decay(y):
    return np.exp(-y)


def check(answer):
    x = np.array([0.09, 0.5, 1.0, 3.0])
    for density in [ramp, decay]:
        plain = density(np.sqrt(x))
        expected = plain / (2 * np.sqrt(x))
        got = answer.density_of_x(density, x)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.shape(got) == x.shape, (
            "প্রতিটি x-এর জন্য একটি করে density চাই।"
        )
        assert not np.allclose(got, plain), (
            "Jacobian দিয়ে এখনো গুণ করা হয়নি।"
        )
        assert not np.allclose(got, plain / x), (
            "1/x হলো log-এর Jacobian। এখানে চাই sqrt(x)-এর derivative।"
        )
        assert np.allclose(got, expected), (
            f"density হওয়ার কথা {expected.round(3)}, এসেছে {np.round(got, 3)}। গুণকটি dy/dx তো?"
        )
