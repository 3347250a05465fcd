"""এক dimension-এর Gaussian mixture-এর জন্য EM।"""

import numpy as np


def parts(x, weights, means, sds):
    """weight গুণ density। সারি: বিন্দু, কলাম: component।"""
    z = (x[:, None] - means) / sds
    bells = np.exp(-(z**2) / 2) / (sds * np.sqrt(2 * np.pi))
    return weights * bells


def mean_ll(x, weights, means, sds):
    density = parts(x, weights, means, sds).sum(axis=1)
    return np.log(density).mean()


def step(x, weights, means, sds):
    """একটি E ধাপ, তারপর একটি M ধাপ।"""
    joint = parts(x, weights, means, sds)
    resp = joint / joint.sum(axis=1, keepdims=True)

    counts = resp.sum(axis=0)
    means = x @ resp / counts
    squares = (x[:, None] - means) ** 2
    variances = (resp * squares).sum(axis=0) / counts
    return counts / len(x), means, np.sqrt(variances)
