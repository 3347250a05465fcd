import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times

train = delivery_times()
test = delivery_times(n=20_000, seed=7)
logs = np.log(train)


# তিনটি function-ই log density দেয়
def gaussian(x, mean, sd):
    z = (x - mean) / sd
    return -(z**2) / 2 - np.log(sd * np.sqrt(2 * np.pi))


def exponential(x, scale):
    return -x / scale - np.log(scale)


def log_normal(x, mean, sd):
    # Jacobian 1/x, log নিলে -log(x)
    return gaussian(np.log(x), mean, sd) - np.log(x)


models = [
    ("Gaussian", gaussian, [train.mean(), train.std()]),
    ("exponential", exponential, [train.mean()]),
    ("log-normal", log_normal, [logs.mean(), logs.std()]),
]

print("model         train    test")
for name, model, mle in models:
    train_ll = model(train, *mle).mean()
    test_ll = model(test, *mle).mean()
    print(f"{name:<11} {train_ll:7.3f} {test_ll:7.3f}")

# @fold ছবি আঁকা
grid = np.linspace(0.1, 130, 400)
plt.hist(train, 30, density=True, **look.DATA, label="ডেটা")
styles = iter(["-", "-.", ":"])
colours = iter(look.COLOURS)
for name, model, mle in models:
    curve = np.exp(model(grid, *mle))
    plt.plot(
        grid,
        curve,
        next(styles),
        c=next(colours),
        label=name,
    )
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
