def check(answer):
    for values, mean in [([2, 4, 6], 4), ([1, 2], 1.5)]:
        got = answer.average(values)
        assert got == mean, (
            f"The mean of {values} is {mean}, not {got}."
        )
