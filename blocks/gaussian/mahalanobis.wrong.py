import numpy as np


def mahalanobis(point, mean, cov):
    gap = point - mean
    return np.sqrt(np.sum(gap**2 / np.diag(cov)))


mean = np.array([3.1, 2.1])
cov = np.array([[0.20, 0.12], [0.12, 0.20]])
order = np.array([3.9, 1.3])
print(f"দূরত্ব: {mahalanobis(order, mean, cov):.2f}")
