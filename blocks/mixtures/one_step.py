import numpy as np

x = np.array([1.0, 2.0, 3.0, 6.0])
weights = np.array([0.5, 0.5])
means = np.array([2.0, 4.0])
sds = np.array([1.0, 1.0])

# E ধাপ। সারি: বিন্দু, কলাম: component
z = (x[:, None] - means) / sds
bells = np.exp(-(z**2) / 2) / (sds * np.sqrt(2 * np.pi))
joint = weights * bells
resp = joint / joint.sum(axis=1, keepdims=True)
for value, row in zip(x, resp, strict=True):
    print(f"বিন্দু {value:.0f}: {row[0]:.2f} {row[1]:.2f}")

# M ধাপ। counts: কার ভাগে মোট কয়টি বিন্দু
counts = resp.sum(axis=0)
weights = counts / len(x)
means = x @ resp / counts
squares = (x[:, None] - means) ** 2
sds = np.sqrt((resp * squares).sum(axis=0) / counts)

print(f"নতুন weight: {weights[0]:.2f} {weights[1]:.2f}")
print(f"নতুন গড়: {means[0]:.2f} {means[1]:.2f}")
print(f"নতুন sd: {sds[0]:.2f} {sds[1]:.2f}")
