import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times, true_density

width = 10  # @param {type:"slider", min:1, max:30, step:1, label:"bin-এর প্রস্থ (ঘণ্টা)"}
shift = 0.0  # @param {type:"slider", min:0, max:0.9, step:0.1, label:"origin সরান (প্রস্থের ভগ্নাংশ)"}

times = delivery_times()
origin = 0 - shift * width
edges = np.arange(origin, times.max() + width, width)
counts, _ = np.histogram(times, bins=edges)
heights = counts / (len(times) * width)
print(f"origin: {origin:.1f}")
print(f"প্রথম bin-এর উচ্চতা: {heights[0]:.4f}")
print(f"মোট ক্ষেত্রফল: {heights.sum() * width:.3f}")

grid = np.linspace(0, 140, 281)
plt.stairs(
    heights, edges, fill=True, alpha=0.6, label="histogram"
)
plt.plot(
    grid, true_density(grid), **look.TRUTH, label="আসল"
)
plt.xlim(-30, 140)
plt.ylim(0, 0.07)
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
