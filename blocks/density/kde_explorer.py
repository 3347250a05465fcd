import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times, true_density

h = 2.5  # @param {type:"slider", min:0.5, max:20, step:0.5, label:"bandwidth h (ঘণ্টা)"}
kernel = "gaussian"  # @param ["gaussian", "epanechnikov", "triangular", "box", "exponential"] {label:"kernel"}

times = delivery_times()
step = 0.5
grid = np.arange(-20, 140, step) + step / 2
# প্রতিটি সারি grid-এর একটি বিন্দু, কলাম একটি order।
u = np.abs(grid[:, None] - times) / h

if kernel == "gaussian":
    bumps = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
elif kernel == "epanechnikov":
    bumps = 0.75 * np.maximum(1 - u**2, 0)
elif kernel == "triangular":
    bumps = np.maximum(1 - u, 0)
elif kernel == "box":
    bumps = 0.5 * (u < 1)
else:
    bumps = 0.5 * np.exp(-u)
estimate = bumps.mean(axis=1) / h

truth = true_density(grid)
error = np.sum((estimate - truth) ** 2) * step
print(f"ভুলের মাপ ISE: {error:.5f}")

plt.plot(grid, truth, **look.TRUTH, label="আসল")
plt.plot(grid, estimate, **look.ESTIMATE, label="KDE")
plt.xticks([0, 50, 100])
plt.yticks([0, 0.03, 0.06])
plt.xlim(-20, 140)
plt.ylim(0, 0.065)
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
