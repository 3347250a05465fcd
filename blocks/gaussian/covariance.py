import matplotlib.pyplot as plt
import numpy as np

import look
from shop import regular_orders

orders = regular_orders()
centred = orders - orders.mean(axis=0)
products = centred[:, 0] * centred[:, 1]
by_hand = products.sum() / (len(orders) - 1)

# rowvar=False: একেকটি কলাম একেকটি feature
cov = np.cov(orders, rowvar=False)
correlation = cov[0, 1] / np.sqrt(cov[0, 0] * cov[1, 1])

print(f"হাতের হিসাব: {by_hand:.3f}")
print(f"প্রথম সারি: {cov[0, 0]:.3f} {cov[0, 1]:.3f}")
print(f"দ্বিতীয় সারি: {cov[1, 0]:.3f} {cov[1, 1]:.3f}")
print(f"correlation: {correlation:.2f}")

# @fold ছবি আঁকা
agree = products > 0
plt.plot(*centred[agree].T, ".", label="গুণফল ধনাত্মক")
plt.plot(*centred[~agree].T, "x", label="গুণফল ঋণাত্মক")
plt.axhline(0, **look.DATA, lw=1)
plt.axvline(0, **look.DATA, lw=1)
plt.xlabel("log সময়, গড় বাদ দিয়ে")
plt.ylabel("log দূরত্ব, গড় বাদ দিয়ে")
plt.legend(loc="upper left")
plt.show()
