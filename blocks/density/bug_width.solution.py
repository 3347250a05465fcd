import numpy as np
from scipy.stats import gaussian_kde

from delivery import delivery_times


def estimate(points, data, h):
    """h ঘণ্টা bandwidth-এর Gaussian KDE।"""
    # SciPy এই গুণকটিকে data-র sd দিয়ে গুণ করবে।
    factor = h / np.std(data, ddof=1)
    model = gaussian_kde(data, bw_method=factor)
    return model(points)


points = np.array([2.0, 24.0, 60.0])
print(estimate(points, delivery_times(), 2.5).round(4))
