import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times, true_density

times = delivery_times()
n = len(times)
sd = times.std(ddof=1)
q1, q3 = np.percentile(times, [25, 75])
iqr = q3 - q1
print(f"নমুনার আকার: {n}")
print(f"সর্বনিম্ন: {times.min():.2f}")
print(f"median: {np.median(times):.1f}")
print(f"সর্বোচ্চ: {times.max():.1f}")
print(f"sd: {sd:.2f}")
print(f"IQR: {iqr:.2f}")

fd_width = 2 * iqr * n ** (-1 / 3)
scott_width = 3.49 * sd * n ** (-1 / 3)
print(f"সূত্রে FD: {fd_width:.2f}")
print(f"সূত্রে Scott: {scott_width:.2f}")

for rule in ["fd", "scott", "sturges"]:
    # k-টি bin-এর কিনারা k + 1টি।
    edges = np.histogram_bin_edges(times, bins=rule)
    count = len(edges) - 1
    width = edges[1] - edges[0]
    print(f"NumPy {rule}: {count} bin, প্রস্থ {width:.2f}")

# @fold ছবি আঁকা
choices = {
    "৪টি bin": 4,
    "Freedman–Diaconis": "fd",
    "Scott": "scott",
    "১২০টি bin": 120,
}
grid = np.linspace(0, 130, 261)
figure, axes = plt.subplots(
    2,
    2,
    figsize=(4.8, 3.8),
    sharex=True,
    sharey=True,
    layout="constrained",
)
for ax, title in zip(axes.flat, choices, strict=True):
    ax.hist(times, choices[title], density=True, alpha=0.6)
    ax.plot(
        grid, true_density(grid), **look.TRUTH, label="আসল"
    )
    ax.set_title(title)
axes[0, 0].legend(loc="upper right")
figure.supxlabel("সময় (ঘণ্টা)", size=11)
figure.supylabel("density", size=11)
plt.show()
