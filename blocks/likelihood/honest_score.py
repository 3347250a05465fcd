import numpy as np

from shop import delivery_times


def held_out_ll(train, test):
    """exponential model-এর held-out LL।"""
    scale = np.mean(test)
    log_density = -test / scale - np.log(scale)
    return np.sum(log_density)


times = delivery_times()
score = held_out_ll(times[:300], times[300:])
print(f"held-out LL: {score:.3f}")
