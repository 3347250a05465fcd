import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import gaussian_kde
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KernelDensity

import look
from delivery import delivery_times
from smoothing import kde, silverman

times = delivery_times()
column = times[:, None]
h = silverman(times)
print(f"Silverman-এর সূত্রে h: {h:.2f}")

# একই h, তিনটি পথ: উত্তর মিলতেই হবে।
points = np.array([2.0, 24.0, 60.0])
scipy_kde = gaussian_kde(times, h / times.std(ddof=1))
model = KernelDensity(bandwidth=h).fit(column)
logs = model.score_samples(points[:, None])
results = {
    "NumPy": kde(points, times, h),
    "gaussian_kde": scipy_kde(points),
    "KernelDensity": np.exp(logs),
}
# @fold তিনটি উত্তর ছাপা
print(f"{'t':13}", *[f"{t:7.0f}" for t in points])
for name, values in results.items():
    print(f"{name:13}", *[f"{p:.5f}" for p in values])

# @unfold
candidates = {"bandwidth": np.linspace(1, 15, 29)}
search = GridSearchCV(KernelDensity(), candidates, cv=5)
search.fit(column)  # কোনো label লাগে না
best_h = search.best_params_["bandwidth"]
print(f"cross-validation-এ h: {best_h:.1f}")

# সাবধান: নাম এক হলেও এটি ওপরের সূত্র নয়।
named = KernelDensity(bandwidth="silverman").fit(column)
print(f"scikit-learn-এর নিয়মে h: {named.bandwidth_:.3f}")

# @fold ছবি আঁকা
grid = np.linspace(-20, 140, 481)
figure, axes = plt.subplots(
    2,
    2,
    figsize=(4.8, 3.8),
    sharex=True,
    sharey=True,
    layout="constrained",
)
widths = [1, best_h, h, 20]
for ax, width in zip(axes.flat, widths, strict=True):
    ax.hist(
        times, 40, density=True, **look.DATA, label="ডেটা"
    )
    ax.plot(
        grid, kde(grid, times, width), lw=1.5, label="KDE"
    )
    ax.set_title(f"h = {width:.3g}")
ax.legend(loc="upper right")
figure.supxlabel("সময় (ঘণ্টা)", size=11)
figure.supylabel("density", size=11)
plt.show()
