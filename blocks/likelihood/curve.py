import matplotlib.pyplot as plt
import numpy as np

import look

scale = 10.0  # @param {type:"slider", min:1, max:15, step:0.5, label:"scale (ঘণ্টা)"}

times = np.array([0.5, 1.5, 3.0, 6.0, 9.0])


def density(t, scale):
    return np.exp(-t / scale) / scale


def mean_ll(scale):
    return np.log(density(times, scale)).mean()


heights = density(times, scale)
candidates = np.linspace(1, 15, 141)
scores = [mean_ll(value) for value in candidates]
best = candidates[np.argmax(scores)]

print(f"likelihood: {heights.prod():.2e}")
print(f"LL: {mean_ll(scale):.3f}")
print(f"সেরা scale: {best:.1f}")
print(f"সেখানে LL: {mean_ll(best):.3f}")
print(f"নমুনার গড়: {times.mean():.1f}")

figure, (top, bottom) = plt.subplots(
    2, figsize=(4.8, 3.8), layout="constrained"
)
grid = np.linspace(0, 15, 200)
top.plot(grid, density(grid, scale), label="মডেল")
top.vlines(
    times, 0, heights, **look.DATA, lw=3, label="ডেটা"
)
top.set(xlabel="সময় (ঘণ্টা)", ylabel="density")
top.set_ylim(0, 0.5)
top.legend(loc="upper right")
bottom.plot(candidates, scores, color=look.GREEN)
bottom.plot(
    scale,
    mean_ll(scale),
    "o",
    **look.MARK,
    label="আপনার scale",
)
bottom.set(xlabel="scale (ঘণ্টা)", ylabel="LL")
bottom.legend(loc="lower right")
plt.show()
