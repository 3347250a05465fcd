import matplotlib.pyplot as plt
import numpy as np

import look

mean = 1.0
sd = 0.45  # @param {type:"slider", min:0.2, max:0.9, step:0.05, label:"log সময়ের sd"}


def density_of_log(y):
    z = (y - mean) / sd
    return np.exp(-(z**2) / 2) / (sd * np.sqrt(2 * np.pi))


rng = np.random.default_rng(0)
times = np.exp(rng.normal(mean, sd, size=5000))

# শূন্যের কাছে ঘন, দূরে পাতলা grid
grid = np.geomspace(0.01, 500, 2000)
wrong = density_of_log(np.log(grid))
right = wrong / grid  # Jacobian হলো 1/x

print("ক্ষেত্রফল")
print(f"Jacobian ছাড়া: {np.trapezoid(wrong, grid):.3f}")
print(f"Jacobian দিয়ে: {np.trapezoid(right, grid):.3f}")

edges = np.arange(0, times.max() + 0.25, 0.25)
plt.hist(
    times,
    edges,
    density=True,
    histtype="stepfilled",
    **look.DATA,
    label="ডেটা",
)
plt.plot(grid, right, label="Jacobian দিয়ে")
plt.plot(grid, wrong, **look.OTHER, label="Jacobian ছাড়া")
plt.xlim(0, 10)
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
