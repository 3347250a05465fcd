import numpy as np

from delivery import delivery_times
from smoothing import kde


def estimate(points, data, h):
    """ঘণ্টার density; h মাপা হয় log-এর জগতে।"""
    logs = np.log(data)
    return kde(np.log(points), logs, h) * points


points = np.array([2.0, 24.0, 60.0])
print(estimate(points, delivery_times(), 0.325).round(4))
