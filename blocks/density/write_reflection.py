import numpy as np

from delivery import delivery_times
from smoothing import kde


def reflected_kde(points, data, h):
    # এটি সাধারণ KDE; বাঁয়ের অংশটি ভাঁজ করে ডানে আনুন।
    return kde(points, data, h)


times = delivery_times()
grid = np.linspace(0, 200, 2001)
area = np.trapezoid(reflected_kde(grid, times, 4), grid)
print(f"শূন্যের ডানে ক্ষেত্রফল: {area:.3f}")
