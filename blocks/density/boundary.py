import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm
from sklearn.neighbors import KernelDensity

import look
from delivery import delivery_times, true_density
from smoothing import kde, silverman

times = delivery_times()
h = 2.5
# প্রতিটি ঢিবির কতটা শূন্যের বাঁয়ে, তার গড়
leaked = norm.cdf(0, loc=times, scale=h).mean()
print(f"শূন্যের নিচে ক্ষেত্রফল: {leaked:.3f}")

logs = np.log(times)
log_h = silverman(logs)
print(f"log-এর জগতে h: {log_h:.3f}")


def plain_kde(t):
    return kde(t, times, h)


def log_kde(t):
    # t দিয়ে ভাগ করাটাই Jacobian।
    return kde(np.log(t), logs, log_h) / t


# @fold তিন জায়গায় মানের টেবিল
curves = {
    "true": true_density,
    "plain KDE": plain_kde,
    "log-KDE": log_kde,
}
points = np.array([0.5, 2, 24])
print(f"{'t':10}", *[f"{t:6g}" for t in points])
for name, curve in curves.items():
    row = [f"{p:.4f}" for p in curve(points)]
    print(f"{name:10}", *row)

# @unfold
wide = np.geomspace(1e-4, 2000, 5000)
area = np.trapezoid(log_kde(wide), wide)
print(f"Jacobian-সহ ক্ষেত্রফল: {area:.3f}")


# @fold নতুন নমুনা তোলা
def draw(data, width):
    model = KernelDensity(bandwidth=width)
    model.fit(data[:, None])
    return model.sample(1000, random_state=42)


plain_draws = draw(times, h)
log_draws = np.exp(draw(logs, log_h))
print(f"ঋণাত্মক নমুনা, সরাসরি: {np.sum(plain_draws < 0)}")
print(f"ঋণাত্মক নমুনা, log হয়ে: {np.sum(log_draws < 0)}")

# @fold ছবি আঁকা
grid = np.linspace(-8, 40, 481)
positive = np.linspace(0.3, 40, 400)
plt.axvspan(-8, 0, **look.IMPOSSIBLE)
plt.plot(
    grid, true_density(grid), **look.TRUTH, label="আসল"
)
plt.plot(grid, plain_kde(grid), label="সাধারণ KDE")
plt.plot(
    positive,
    log_kde(positive),
    **look.OTHER,
    label="log-KDE",
)
plt.xlim(-8, 40)
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
