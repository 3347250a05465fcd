import numpy as np


def responsibilities(densities, weights):
    """সারি: বিন্দু, কলাম: component।"""
    joint = densities * weights
    return joint / joint.sum(axis=1, keepdims=True)


densities = np.array([[0.4, 0.1], [0.2, 0.2], [0.1, 0.3]])
weights = np.array([0.8, 0.2])
print(np.round(responsibilities(densities, weights), 2))
