import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times, true_density

bins = 4  # @step [4, 16, 48, 192, 960]

train = delivery_times()
held_out = delivery_times(n=20_000, seed=7)

width = 240 / bins
counts, edges = np.histogram(train, bins, range=(0, 240))
# সব bin-এ সামান্য যোগ করি, যাতে log(0) না আসে
counts = counts + 10 / bins
heights = counts / (counts.sum() * width)


def mean_ll(times):
    which_bin = (times // width).astype(int)
    return np.log(heights[which_bin]).mean()


print(f"training LL: {mean_ll(train):.3f}")
print(f"held-out LL: {mean_ll(held_out):.3f}")

grid = np.linspace(0, 130, 300)
plt.stairs(
    heights, edges, fill=True, alpha=0.6, label="মডেল"
)
plt.plot(
    grid,
    true_density(grid),
    **look.TRUTH,
    label="আসল density",
)
plt.xlim(0, 130)
plt.ylim(0, 0.1)
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
