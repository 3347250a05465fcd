import numpy as np

from shop import delivery_times

n_test = 20  # @step [20, 200, 2000]

train = delivery_times()
test = delivery_times(n=2000, seed=7)[:n_test]

# দুই model-এ প্রতিটি test অর্ডারের log density
scale = train.mean()
exponential = -test / scale - np.log(scale)

mean = np.log(train).mean()
sd = np.log(train).std()
z = (np.log(test) - mean) / sd
log_normal = -(z**2) / 2 - np.log(sd * np.sqrt(2 * np.pi))
log_normal -= np.log(test)  # Jacobian

rng = np.random.default_rng(0)
# দুই model-এর জন্য একই অর্ডারগুলো তুলি
rows = rng.choice(n_test, size=(1000, n_test))
first = exponential[rows].mean(axis=1)
second = log_normal[rows].mean(axis=1)
gaps = first - second
low, high = np.quantile(gaps, [0.025, 0.975])

gap = exponential.mean() - log_normal.mean()
print(f"exponential-এর SE: {first.std(ddof=1):.3f}")
print(f"log-normal-এর SE: {second.std(ddof=1):.3f}")
print(f"ব্যবধান: {gap:.3f}")
print(f"জোড়ায় মাপা SE: {gaps.std(ddof=1):.3f}")
print(f"interval: {low:.3f} থেকে {high:.3f}")
