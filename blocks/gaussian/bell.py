import matplotlib.pyplot as plt
import numpy as np

import look
from shop import regular_orders

log_time = regular_orders()[:, 0]
mean = log_time.mean()
sd = log_time.std()
z = (log_time - mean) / sd

print(f"গড়: {mean:.2f}")
print(f"নমুনার sd: {sd:.2f}")
for k in [1, 2, 3]:
    share = np.mean(np.abs(z) < k)
    grid = np.linspace(-k, k, 1000)
    bell = np.exp(-(grid**2) / 2) / np.sqrt(2 * np.pi)
    area = np.trapezoid(bell, grid)
    print(f"{k} sd: নমুনায় {share:.4f}, সূত্রে {area:.4f}")

# @fold ছবি আঁকা
grid = np.linspace(-4, 4, 200)
bell = np.exp(-(grid**2) / 2) / np.sqrt(2 * np.pi)
plt.hist(
    log_time, 20, density=True, **look.DATA, label="ডেটা"
)
plt.plot(mean + sd * grid, bell / sd, label="Gaussian")
plt.xlabel("log সময়")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
