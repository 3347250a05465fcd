import numpy as np

from shop import true_density


def probability(density, start, end):
    grid = np.linspace(start, end, 1000)
    return np.trapezoid(density(grid))


second_day = probability(true_density, 24, 48)
print("দ্বিতীয় দিনে:", np.round(second_day, 3))
