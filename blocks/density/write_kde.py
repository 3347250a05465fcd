import numpy as np


def my_kde(points, data, h):
    # প্রতিটি সারি একটি point, কলাম data-র একটি বিন্দু।
    u = (points[:, None] - data) / h
    # নিচের লাইনটি বদলে KDE-র মান ফেরত দিন।
    return np.zeros(len(u))


data = np.array([2, 3, 5, 10])
points = np.array([4, 10])
print(my_kde(points, data, 2).round(4))
