import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times

level = 0.9  # @param {type:"slider", min:0.05, max:0.95, step:0.05, label:"কত ভাগ অর্ডার"}

times = delivery_times()
promise = np.quantile(times, level)
low, median, high = np.quantile(times, [0.25, 0.5, 0.75])

print(f"প্রতিশ্রুতি: {promise:.1f} ঘণ্টা")
print(f"median: {median:.1f} ঘণ্টা")
print(f"গড়: {times.mean():.1f} ঘণ্টা")
print(f"IQR: {high - low:.1f} ঘণ্টা")
print(f"তিন দিনের বেশি: {np.mean(times > 72):.4f}")

# প্রতিটি অর্ডারে সিঁড়ি এক ধাপ (1/n) ওঠে
plt.ecdf(times, **look.ESTIMATE, label="নমুনার CDF")
x, y = [0, promise, promise], [level, level, 0]
plt.plot(x, y, ":", **look.MARK, label="প্রতিশ্রুতি")
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("যত ভাগ পৌঁছে গেছে")
plt.legend(loc="lower right")
plt.show()
