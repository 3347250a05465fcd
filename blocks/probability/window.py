import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times, true_density

width = 40  # @step [40, 20, 4, 1]

times = delivery_times(n=500_000, seed=1)
start = 24 - width / 2
end = 24 + width / 2
inside = (times >= start) & (times < end)
# True মানে 1, False মানে 0; তাই গড়ই হলো ভাগ
share = inside.mean()
height = share / width

print(f"ভেতরে পড়েছে: {share:.4f}")
print(f"প্রতি ঘণ্টায়: {height:.4f}")
print(f"আসল density: {true_density(24):.4f}")

grid = np.linspace(0, 80, 300)
plt.plot(
    grid,
    true_density(grid),
    **look.TRUTH,
    label="আসল density",
)
plt.bar(24, height, width, alpha=0.6, label="ভাগ / প্রস্থ")
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
