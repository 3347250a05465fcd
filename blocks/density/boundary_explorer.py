import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times, true_density
from smoothing import kde

method = "reflection"  # @param ["plain", "reflection", "log"] {label:"পদ্ধতি"}
h = 2.5  # @param {type:"slider", min:0.5, max:10, step:0.5, label:"h (log-এর জগতে এর ০.১২ গুণ)"}

# log নিলে ডেটা গুটিয়ে আসে, তাই ঢিবিও সরু লাগে।
log_h = 0.12 * h
times = delivery_times()


def estimate(t):
    if method == "plain":
        return kde(t, times, h)
    if method == "reflection":
        folded = kde(t, times, h) + kde(-t, times, h)
        return np.where(t >= 0, folded, 0)
    # ঋণাত্মক সংখ্যার log নেই; সেখানে density শূন্য।
    size = np.abs(t)
    curve = kde(np.log(size), np.log(times), log_h) / size
    return np.where(t > 0, curve, 0)


print(f"আধ ঘণ্টায় estimate: {estimate(0.5):.4f}")
print(f"আধ ঘণ্টায় আসল: {true_density(0.5):.4f}")

right = np.geomspace(0.01, 40, 200)
left = np.linspace(-10, -0.01, 40)
grid = np.concatenate([left, right])
plt.axvspan(-10, 0, **look.IMPOSSIBLE)
plt.plot(
    grid, true_density(grid), **look.TRUTH, label="আসল"
)
plt.plot(
    grid, estimate(grid), **look.ESTIMATE, label=method
)
plt.xlim(-10, 40)
plt.ylim(0, 0.1)
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
