import numpy as np

from delivery import delivery_times, true_density
from smoothing import kde, silverman

times = delivery_times()
ratio = kde(0, times, 2.5) / true_density(0)
print(f"কিনারায় সাধারণ KDE / আসল: {ratio:.2f}")

logs = np.log(times)
grid = np.geomspace(0.001, 2000, 5000)
estimate = kde(np.log(grid), logs, silverman(logs)) / grid
truth = true_density(grid)

peak = estimate.argmax()
print(f"log-KDE-র কাঁটা (ঘণ্টা): {grid[peak]:.2f}")
print(f"কাঁটার উচ্চতা: {estimate[peak]:.3f}")
print(f"সেখানে আসল উচ্চতা: {truth[peak]:.3f}")

# 150 ঘণ্টার পরের ক্ষেত্রফল
far = np.geomspace(150, 2000, 2000)
far_estimate = kde(np.log(far), logs, silverman(logs)) / far
tail = np.trapezoid(far_estimate, far)
true_tail = np.trapezoid(true_density(far), far)
print(f"লেজে log-KDE: {tail:.2%}")
print(f"লেজে আসল: {true_tail:.3%}")
