def average(values):
    return sum(values)


print(average([2, 4, 6]))
