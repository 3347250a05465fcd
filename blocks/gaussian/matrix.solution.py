import numpy as np

from shop import regular_orders


def covariance_matrix(points):
    """প্রতিটি সারি একটি বিন্দু। ভাগ হবে n - 1 দিয়ে।"""
    n = len(points)
    centred = points - points.mean(axis=0)
    return centred.T @ centred / (n - 1)


print(np.round(covariance_matrix(regular_orders()), 3))
