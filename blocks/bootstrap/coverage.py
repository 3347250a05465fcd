import numpy as np

from shop import delivery_times

levels = [0.5, 0.99]
# বিশাল নমুনার quantile-কেই আসল মান ধরছি
population = delivery_times(n=500_000, seed=1000)
truth = np.quantile(population, levels)

rng = np.random.default_rng(2000)
hits = []
for seed in range(300):
    times = delivery_times(n=50, seed=seed)
    resamples = rng.choice(times, size=(400, len(times)))
    estimates = np.quantile(resamples, levels, axis=1)
    low = np.quantile(estimates, 0.025, axis=1)
    high = np.quantile(estimates, 0.975, axis=1)
    hits.append((low <= truth) & (truth <= high))

middle, tail = np.mean(hits, axis=0)
print("কত ভাগ interval আসল মানকে ধরল")
print(f"median: {middle:.2f}")
print(f"0.99 quantile: {tail:.2f}")
