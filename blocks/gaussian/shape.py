import matplotlib.pyplot as plt
import numpy as np

import look

rho = 0.6  # @param {type:"slider", min:-0.9, max:0.9, step:0.1, label:"correlation"}
sd_y = 1.0  # @param {type:"slider", min:0.3, max:1.5, step:0.1, label:"খাড়া দিকের sd"}

sd_x = 1.0
shared = rho * sd_x * sd_y
cov = np.array([[sd_x**2, shared], [shared, sd_y**2]])
stretch = np.linalg.cholesky(cov)

rng = np.random.default_rng(0)
round_cloud = rng.normal(size=(500, 2))
# প্রতিটি সারি একটি বিন্দু, তাই ডান দিক থেকে গুণ
points = round_cloud @ stretch.T

measured = np.corrcoef(points, rowvar=False)[0, 1]
peak = 1 / (2 * np.pi * np.sqrt(np.linalg.det(cov)))
print(f"নমুনার correlation: {measured:.2f}")
print(f"কেন্দ্রে density: {peak:.3f}")

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
plt.plot(*points.T, ".", ms=4, **look.DATA)
for radius in [1, 2]:
    ellipse = radius * circle @ stretch.T
    lines = plt.plot(*ellipse.T, **look.TRUTH)
plt.legend(lines, ["সমান density"], loc="upper right")
plt.axis("scaled")
plt.axis([-6.5, 6.5, -4, 4])
plt.xlabel("প্রথম feature")
plt.ylabel("দ্বিতীয় feature")
plt.show()
