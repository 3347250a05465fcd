import numpy as np


def density_of_x(density_of_root, x):
    """y = sqrt(x)-এর density থেকে x-এর density।"""
    root = np.sqrt(x)
    return density_of_root(root)


def ramp(y):
    """0 থেকে 2 পর্যন্ত একটি density।"""
    return y / 2


grid = np.linspace(0.001, 4, 2000)
area = np.trapezoid(density_of_x(ramp, grid), grid)
print(f"ক্ষেত্রফল: {area:.2f}")
