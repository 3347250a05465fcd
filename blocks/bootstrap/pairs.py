import numpy as np


def correlation_interval(x, y):
    rng = np.random.default_rng(0)
    n = len(x)
    estimates = []
    for _ in range(500):
        new_x = rng.choice(x, size=n)
        new_y = rng.choice(y, size=n)
        estimates.append(np.corrcoef(new_x, new_y)[0, 1])
    return np.quantile(estimates, [0.025, 0.975])


rng = np.random.default_rng(1)
distance = rng.uniform(1, 20, size=100)
hours = 10 + distance + rng.normal(0, 4, size=100)
low, high = correlation_interval(distance, hours)
print(
    f"correlation: {np.corrcoef(distance, hours)[0, 1]:.2f}"
)
print(f"interval: {low:.2f} থেকে {high:.2f}")
