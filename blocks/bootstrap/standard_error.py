import numpy as np

from shop import delivery_times


def standard_error(values, statistic):
    rng = np.random.default_rng(0)
    estimates = []
    for _ in range(1000):
        again = rng.permutation(values)
        estimates.append(statistic(again))
    return np.std(estimates, ddof=1)


times = delivery_times()
print(f"SE: {standard_error(times, np.median):.2f}")
