"""Seeded integer expressions: creation, arithmetic, reductions and casts, with values near 2**31."""

import random

VALUES = [0, 1, 2, 3, 7, 31, 255, 46_341, 70_000]
VALUES += [2**bits + offset for bits in (30, 31, 32) for offset in (-1, 0, 1)]
TYPES = ["int", "np.int_", "np.int64", "np.int32", "'i4'", "np.uint32", "np.int16", "np.uint8"]
OPERATORS = ["+", "-", "*", "*", "//", "%", "&", "|", "^"]
UFUNCS = ["add", "subtract", "multiply", "maximum", "lcm", "dot"]
OF_ONE = ["-{}", "abs({})", "np.square({})", "{} ** 3", "{} << 9", "{} >> 1", "np.clip({}, 0, 99)"]
REDUCTIONS = ["sum", "prod", "cumsum", "cumprod", "max", "ptp", "argmax", "count_nonzero"]


def expressions(seed, count):
    rng = random.Random(seed)

    def number():
        return rng.choice(VALUES) * rng.choice([1, 1, -1])

    def leaf():
        three = [number() for _ in range(3)]
        # Libraries hand out this type. Its values fit, but what is made of them need not.
        indices = f"np.array({[value % 2**31 for value in three]}, np.intp)"
        choices = [
            f"({number()})",
            f"np.array({three})",
            f"np.array({three}).astype({rng.choice(TYPES)})",
            f"np.array({three}).astype({rng.choice(TYPES)})[0]",
            f"np.arange({three[0]}, {three[0]} + 3)",
            f"np.full(3, {number()})",
            f"(np.array({three}) > 0)",
            f"np.argsort({three})",
            f"np.bincount(np.arange({rng.choice(VALUES[3:9])}) % 3)",
            indices,
            f"{indices}[0]",
        ]
        return rng.choice(choices)

    def tree(depth):
        if not depth:
            return leaf()
        left, right = tree(depth - 1), tree(rng.randrange(depth))
        choices = [
            f"({left} {rng.choice(OPERATORS)} {right})",
            f"({left} {rng.choice(OPERATORS)} {right})",
            f"np.{rng.choice(UFUNCS)}({left}, {right})",
            f"({rng.choice(OF_ONE).format(left)})",
            f"np.{rng.choice(REDUCTIONS)}({left})",
            f"np.asarray({left}).astype({rng.choice(TYPES)})",
        ]
        return rng.choice(choices)

    return [tree(rng.randint(1, 3)) for _ in range(count)]
