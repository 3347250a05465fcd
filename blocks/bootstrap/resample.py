import numpy as np

rng = np.random.default_rng(1)
times = np.array([3, 18, 22, 41, 70])
print(f"মূল নমুনা: {times}")

for _ in range(4):
    # choice তোলা মান ফেরত রাখে (replace=True)
    again = np.sort(rng.choice(times, size=len(times)))
    print(f"{again} median {np.median(again):.0f}")

# 400টি অর্ডারের কত ভাগ একটি resample-এ থাকে?
shares = []
for _ in range(200):
    picked = rng.choice(400, size=400)
    shares.append(len(np.unique(picked)) / 400)
print(f"অন্তত একবার ওঠে: {np.mean(shares):.2f}")
