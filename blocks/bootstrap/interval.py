import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times

name = "median"  # @param ["median", "mean", "max"] {label:"কী মাপবেন"}
repeats = 2000  # @param {type:"slider", min:100, max:4000, step:100, label:"কতবার resample"}

choices = {
    "median": np.median,
    "mean": np.mean,
    "max": np.max,
}
statistic = choices[name]
times = delivery_times()

rng = np.random.default_rng(0)
# প্রতিটি সারি একটি পুরো resample
resamples = rng.choice(times, size=(repeats, len(times)))
estimates = statistic(resamples, axis=1)
low, high = np.quantile(estimates, [0.025, 0.975])

print(f"estimate: {statistic(times):.1f}")
print(f"SE: {estimates.std(ddof=1):.2f}")
print(f"interval: {low:.1f} থেকে {high:.1f}")

plt.hist(estimates, 25, alpha=0.6)
plt.axvline(low, ls=":", **look.MARK, label="৯৫% interval")
plt.axvline(high, ls=":", **look.MARK)
plt.margins(y=0.2)
plt.xlabel(f"resample-এর {name} (ঘণ্টা)")
plt.ylabel("কয়টি resample")
plt.legend(loc="upper center")
plt.show()
