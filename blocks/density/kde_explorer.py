import matplotlib.pyplot as plt
import numpy as np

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

figure, ax = plt.subplots()
ax.plot(grid, truth, "k--")
ax.plot(grid, estimate)
ax.set_xticks([0, 50, 100])
ax.set_yticks([0, 0.03, 0.06])
ax.set_xlim(-20, 140)
ax.set_ylim(0, 0.065)
ax.set_xlabel("সময় (ঘণ্টা)")
plt.show()
