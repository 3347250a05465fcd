import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times

times = delivery_times()
width = 10
grid = np.linspace(-15, 140, 621)

curves = []
for shift in np.linspace(0, width, 32, endpoint=False):
    edges = np.arange(-20 - shift, 160, width)
    heights, _ = np.histogram(times, edges, density=True)
    # grid-এর কোন বিন্দু কোন bin-এ পড়ল?
    which_bin = np.digitize(grid, edges) - 1
    curves.append(heights[which_bin])
average = np.mean(curves, axis=0)

# অন্য পথ: প্রতিটি order-এর ওপর একটি করে ত্রিভুজ।
u = (grid[:, None] - times) / width
triangles = np.maximum(1 - np.abs(u), 0) / width
smooth = triangles.mean(axis=1)
gap = np.abs(average - smooth).max()
print(f"সবচেয়ে বড় তফাত: {gap:.4f}")

plt.plot(
    grid, curves[0], **look.DATA, label="একটি histogram"
)
plt.plot(grid, average, lw=3.5, label="৩২টির গড়")
plt.plot(grid, smooth, **look.OTHER, label="ত্রিভুজের গড়")
plt.xlabel("সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
