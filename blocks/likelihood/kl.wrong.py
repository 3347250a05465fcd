import numpy as np


def kl(p, q):
    """p আসল probability-র array, q model-এর।"""
    return np.sum(q * np.log(q / p))


truth = np.array([0.25, 0.45, 0.30])
guess = np.array([0.05, 0.15, 0.80])
print(f"KL: {kl(truth, guess):.3f}")
