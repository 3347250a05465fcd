import numpy as np


def my_kde(points, data, h):
    # প্রতিটি সারি একটি point, কলাম data-র একটি বিন্দু।
    u = (points[:, None] - data) / h
    phi = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
    return phi.mean(axis=1)


data = np.array([2, 3, 5, 10])
points = np.array([4, 10])
print(my_kde(points, data, 2).round(4))
