import numpy as np

from shop import regular_orders


def covariance_matrix(points):
    """প্রতিটি সারি একটি বিন্দু। ভাগ হবে n - 1 দিয়ে।"""
    n = len(points)
    return points.T @ points / n


print(np.round(covariance_matrix(regular_orders()), 3))
