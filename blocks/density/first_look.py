import math

import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times, true_density

times = delivery_times()
print("প্রথম তিনটি:", times[:3].round(3))

# ধরে নিই, data একটি Gaussian থেকে এসেছে।
mean = times.mean()
sd = times.std(ddof=1)
grid = np.linspace(-40, 140, 721)
z = (grid - mean) / sd
gaussian = np.exp(-0.5 * z**2) / (sd * np.sqrt(2 * np.pi))
# শূন্যের বাঁয়ে Gaussian-টির ক্ষেত্রফল
negative = 0.5 * math.erfc(mean / (sd * math.sqrt(2)))
print(f"গড়: {mean:.1f}")
print(f"ঋণাত্মক সময়ের probability: {negative:.1%}")

truth = plt.plot(grid, true_density(grid), **look.TRUTH)
look.name(truth, "আসল density", at=3)
bell = plt.plot(grid, gaussian, **look.ESTIMATE)
look.name(bell, "একটি Gaussian", at=45)
# নিচের প্রতিটি দাগ একটি অর্ডার।
floor = np.full(len(times), -0.003)
plt.plot(times, floor, "|", **look.DATA)
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.show()
