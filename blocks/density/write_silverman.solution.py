import numpy as np

from delivery import delivery_times


def silverman(data):
    sd = np.std(data, ddof=1)
    q1, q3 = np.percentile(data, [25, 75])
    spread = min(sd, (q3 - q1) / 1.34)
    return 0.9 * spread * len(data) ** (-1 / 5)


times = delivery_times()
# একটি order-এর সময় ভুল করে লেখা হয়েছে 5000 ঘণ্টা।
with_typo = np.append(times, 5000)
print(f"ঠিক data-য় h: {silverman(times):.2f}")
print(f"ভুলসহ data-য় h: {silverman(with_typo):.2f}")
