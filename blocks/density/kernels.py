import matplotlib.pyplot as plt
import numpy as np

import look

step = 0.001
u = np.arange(-20, 20, step) + step / 2
inside = np.abs(u) < 1
kernels = {
    "Epanechnikov": 0.75 * (1 - u**2) * inside,
    "triangular": (1 - np.abs(u)) * inside,
    "Gaussian": np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi),
    "box": 0.5 * inside,
    "exponential": 0.5 * np.exp(-np.abs(u)),
}


def spread(kernel):
    """kernel-টির sd; এখানে যোগফলই integral।"""
    return np.sqrt(np.sum(u**2 * kernel) * step)


def cost(kernel):
    """এটি যত ছোট, একই data-য় ভুল তত কম।"""
    return spread(kernel) * np.sum(kernel**2) * step


best = cost(kernels["Epanechnikov"])
shown = np.abs(u) < 3
print("kernel           sd  efficiency")
colours = iter(look.COLOURS)
styles = iter(["-", "-.", "-", ":", "--"])
for name, kernel in kernels.items():
    sd = spread(kernel)
    efficiency = best / cost(kernel)
    print(f"{name:13}{sd:6.3f}{efficiency:12.3f}")
    plt.plot(
        u[shown],
        kernel[shown],
        next(styles),
        c=next(colours),
        label=name,
    )
plt.xlabel("u")
plt.ylabel("K(u)")
plt.legend(fontsize=10, loc="upper right")
plt.show()
