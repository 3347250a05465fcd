import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times

n = 25  # @step [25, 100, 400, 1600]

medians = []
for seed in range(1000):
    times = delivery_times(n, seed)
    medians.append(np.median(times))

print(f"median-গুলোর গড়: {np.mean(medians):.1f}")
print(f"SE: {np.std(medians, ddof=1):.2f}")

plt.hist(medians, np.arange(5, 45, 0.5), **look.ESTIMATE)
plt.xlabel("নমুনার median (ঘণ্টা)")
plt.ylabel("কয়টি নমুনা")
plt.show()
