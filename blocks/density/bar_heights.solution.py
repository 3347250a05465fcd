import numpy as np


def bar_heights(data, edges):
    counts, _ = np.histogram(data, bins=edges)
    widths = np.diff(edges)
    return counts / (len(data) * widths)


data = np.array([1, 2, 3, 4, 6, 9, 14, 18])
edges = np.array([0, 5, 10, 20])
print(bar_heights(data, edges))
