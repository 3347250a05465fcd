import numpy as np


def update(x, resp):
    """একটি component-এর নতুন weight, গড় আর sd।"""
    weight = np.mean(resp)
    mean = np.mean(resp * x)
    variance = np.mean(resp * (x - mean) ** 2)
    return weight, mean, np.sqrt(variance)


x = np.array([1.0, 2.0, 9.0, 11.0])
resp = np.array([0.0, 0.0, 1.0, 1.0])
weight, mean, sd = update(x, resp)
print(f"weight: {weight:.2f}")
print(f"গড়: {mean:.2f}")
print(f"sd: {sd:.2f}")
