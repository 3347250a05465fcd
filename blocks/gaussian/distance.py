import matplotlib.pyplot as plt
import numpy as np

import look
from shop import regular_orders

orders = regular_orders()
mean = orders.mean(axis=0)
cov = np.cov(orders, rowvar=False)

gaps = {
    "A": np.array([0.8, 0.8]),  # দূরে, দেরিতে
    "B": np.array([0.8, -0.8]),  # কাছে, তবু দেরিতে
}

print("   Euclid  Mahalanobis      tail")
for name, gap in gaps.items():
    straight = np.linalg.norm(gap)
    squared = gap @ np.linalg.solve(cov, gap)
    distance = np.sqrt(squared)
    # এই সূত্র শুধু দুই dimension-এ খাটে
    tail = np.exp(-squared / 2)
    print(
        f"{name} {straight:7.2f} {distance:12.2f} {tail:9.4f}"
    )

# @fold ছবি আঁকা
plt.plot(*orders.T, ".", **look.DATA)
for name, gap in gaps.items():
    point = mean + gap
    plt.plot(*point, "s", **look.MARK)
    plt.text(*(point + 0.08), name, **look.MARK)
plt.axis("equal")
plt.xlabel("log সময়")
plt.ylabel("log দূরত্ব")
plt.show()
