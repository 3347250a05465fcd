import numpy as np

from delivery import delivery_times


def silverman(data):
    sd = np.std(data, ddof=1)
    # এটি normal reference; একে Silverman-এর নিয়ম বানান।
    return 1.06 * sd * len(data) ** (-1 / 5)


times = delivery_times()
# একটি order-এর সময় ভুল করে লেখা হয়েছে 5000 ঘণ্টা।
with_typo = np.append(times, 5000)
print(f"ঠিক data-য় h: {silverman(times):.2f}")
print(f"ভুলসহ data-য় h: {silverman(with_typo):.2f}")
