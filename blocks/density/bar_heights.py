import numpy as np


def bar_heights(data, edges):
    counts, _ = np.histogram(data, bins=edges)
    # গুনতিকে density-র উচ্চতায় বদলান।
    return counts


data = np.array([1, 2, 3, 4, 6, 9, 14, 18])
edges = np.array([0, 5, 10, 20])
print(bar_heights(data, edges))
