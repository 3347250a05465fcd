def average(values):
    return sum(values) / 3


print(average([2, 4, 6]))
