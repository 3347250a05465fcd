import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times
from smoothing import kde

h = 20  # @step [20, 7.25, 2.5, 2, 1, 0.5, 0.1, 0.01]

times = delivery_times()
n = len(times)


def likelihoods(h):
    """training LL আর LOO LL।"""
    u = (times[:, None] - times) / h
    log_bumps = -0.5 * u**2 - np.log(h * np.sqrt(2 * np.pi))
    # log-এ থেকেই যোগ করি, নইলে ছোট মান শূন্য হয়ে যায়।
    with_self = np.logaddexp.reduce(log_bumps, axis=1)
    # কর্ণে আছে প্রতিটি বিন্দুর নিজের ঢিবি: সেটি বাদ।
    np.fill_diagonal(log_bumps, -np.inf)
    others = np.logaddexp.reduce(log_bumps, axis=1)
    training = with_self.mean() - np.log(n)
    loo = others.mean() - np.log(n - 1)
    return training, loo


training, loo = likelihoods(h)
print(f"training LL: {training:.3f}")
digits = 3 if loo > -100 else 1
print(f"LOO LL: {loo:.{digits}f}")

figure, (top, bottom) = plt.subplots(
    2, figsize=(4.8, 3.8), layout="constrained"
)
# বিন্দুগুলোও grid-এ রাখি, যাতে সরু কাঁটা বাদ না পড়ে।
grid = np.union1d(np.linspace(-10, 135, 1500), times)
top.plot(grid, kde(grid, times, h), lw=1.2, label="KDE")
top.legend(loc="upper right")
top.set_ylim(0, 0.08)
top.set_xlabel("সময় (ঘণ্টা)")
top.set_ylabel("density")

widths = np.geomspace(0.01, 20, 20)
curves = np.array([likelihoods(w) for w in widths])
bottom.plot(widths, curves[:, 0], **look.OTHER)
bottom.text(8, -4.15, "training", color=look.ORANGE)
unseen = bottom.plot(widths, curves[:, 1], color=look.GREEN)
look.name(unseen, "LOO", at=0.4)
bottom.axvline(h, color="0.5", lw=1)
bottom.set_xscale("log")
bottom.set_xticks([0.01, 0.1, 1, 10], [0.01, 0.1, 1, 10])
bottom.minorticks_off()
bottom.set_xlim(25, 0.008)
bottom.set_ylim(-5.2, -3.6)
bottom.set_xlabel("h (ডান দিকে ছোট হচ্ছে)")
bottom.set_ylabel("LL")
plt.show()
