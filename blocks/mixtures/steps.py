import matplotlib.pyplot as plt
import numpy as np

import look
from em import mean_ll, parts, step
from shop import orders

rounds = 0  # @step [0, 1, 5, 20, 200]

x = orders()[:, 0]
weights = np.full(3, 1 / 3)
means = np.array([2.0, 3.0, 5.0])
sds = np.ones(3)

for _ in range(rounds):
    weights, means, sds = step(x, weights, means, sds)

print(f"LL: {mean_ll(x, weights, means, sds):.4f}")
print("weight:", *(f"{value:.2f}" for value in weights))
print("গড়:", *(f"{value:.2f}" for value in means))
print("sd:", *(f"{value:.2f}" for value in sds))

grid = np.linspace(-1, 6.5, 300)
curves = parts(grid, weights, means, sds)
plt.hist(x, 35, density=True, **look.DATA, label="ডেটা")
plt.plot(grid, curves.sum(axis=1), label="mixture")
lines = plt.plot(grid, curves, **look.OTHER, lw=1.2)
lines[0].set_label("component")
plt.ylim(0, 0.55)
plt.xlabel("log সময়")
plt.ylabel("density")
plt.legend(loc="upper left")
plt.show()
