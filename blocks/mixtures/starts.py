import numpy as np

from em import mean_ll, step
from shop import orders

x = orders()[:, 0]
starts = {
    "ছড়ানো শুরু": [1.0, 3.0, 5.0],
    "বাঁয়ে ভিড়": [0.5, 1.0, 4.0],
    "একই জায়গায়": [3.0, 3.0, 3.0],
}

for name, start in starts.items():
    weights = np.full(3, 1 / 3)
    means = np.array(start)
    sds = np.full(3, 0.5)
    for _ in range(500):
        weights, means, sds = step(x, weights, means, sds)
    score = mean_ll(x, weights, means, sds)
    print(f"{name}: LL {score:.3f}")
    print("  গড়:", np.round(means, 2))
