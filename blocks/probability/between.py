import numpy as np

from shop import true_density


def probability(density, start, end):
    # এটি উচ্চতার পার্থক্য। চাই ক্ষেত্রফল।
    return density(end) - density(start)


second_day = probability(true_density, 24, 48)
print("দ্বিতীয় দিনে:", np.round(second_day, 3))
