import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times, true_density

h = 8.0  # @param {type:"slider", min:0.3, max:25, step:1.15, scale:"log", label:"টেনে দেখুন: রেখা কতটা মসৃণ হবে?"}

times = delivery_times()
grid = np.linspace(-10, 120, 391)
# প্রতিটি অর্ডারের ওপর h চওড়া একটি ঢিবি বসাই।
u = (grid[:, None] - times) / h
bumps = np.exp(-(u**2) / 2) / (h * np.sqrt(2 * np.pi))
estimate = bumps.mean(axis=1)

plt.figure(figsize=(4.8, 2.6))
plt.axes((0.03, 0.2, 0.94, 0.8), yticks=[])
edges = np.arange(0, 132, 3)
plt.hist(
    times,
    edges,
    density=True,
    histtype="stepfilled",
    **look.DATA,
    label="৪০০টি অর্ডার",
)
plt.plot(
    grid, true_density(grid), **look.TRUTH, label="আসল আকৃতি"
)
plt.plot(
    grid,
    estimate,
    **look.ESTIMATE,
    lw=2.5,
    label="আপনার অনুমান",
)
plt.axis([-10, 120, 0, 0.065])
plt.gca().spines["left"].set_visible(False)
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.legend(loc="upper right")
plt.show()
