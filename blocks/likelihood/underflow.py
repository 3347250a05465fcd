import numpy as np

from shop import delivery_times, true_density

heights = true_density(delivery_times())
logs = np.log(heights)

print(f"প্রথম দশটির গুণফল: {heights[:10].prod():.1e}")
print(f"প্রথম একশোটির গুণফল: {heights[:100].prod():.1e}")
print(f"সবগুলোর গুণফল: {heights.prod():.1f}")
print(f"log-এর যোগফল: {logs.sum():.1f}")
print(f"log-এর গড়: {logs.mean():.3f}")
