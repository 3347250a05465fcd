import matplotlib.pyplot as plt
import numpy as np

import look

count = 1  # @step [1, 2, 3, 4]

data = np.array([2, 3, 5, 10])
h = 2


def bump(x, center):
    """একটি বিন্দুর ঢিবি, যার ক্ষেত্রফল 1/n।"""
    u = (x - center) / h
    phi = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return phi / (len(data) * h)


grid = np.linspace(-8, 20, 281)
total = np.zeros(len(grid))
at_four = 0
for center in data[:count]:
    curve = bump(grid, center)
    total += curve
    at_four += bump(4, center)
    plt.fill_between(
        grid, curve, color=look.BLUE, alpha=0.2
    )
print(f"x=4-এ যোগফল: {at_four:.4f}")
print(f"ক্ষেত্রফল: {np.trapezoid(total, grid):.2f}")

plt.plot(
    grid, total, **look.ESTIMATE, label="ঢিবিগুলোর যোগফল"
)
plt.plot(
    data,
    np.zeros(4),
    "^",
    **look.DATA,
    clip_on=False,
    label="ডেটা",
)
plt.plot(4, at_four, "o", **look.MARK, label="x = 4")
plt.xlim(-4, 16)
plt.ylim(0, 0.16)
plt.xticks([0, 2, 3, 4, 5, 10, 15])
plt.xlabel("x")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
