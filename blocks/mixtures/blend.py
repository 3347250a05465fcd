import matplotlib.pyplot as plt
import numpy as np

import look

hours = 40  # @param {type:"slider", min:1, max:120, step:1, label:"ডেলিভারির সময় (ঘণ্টা)"}

names = ["express", "regular", "ঢাকার বাইরে"]
weights = np.array([0.25, 0.45, 0.30])
means = np.array([1.0, 3.1, 4.1])
sd = 0.45


def parts(log_time):
    """প্রতিটি component-এর weight গুণ density।"""
    z = (log_time - means) / sd
    bells = np.exp(-(z**2) / 2) / (sd * np.sqrt(2 * np.pi))
    return weights * bells


joint = parts(np.log(hours))
responsibility = joint / joint.sum()
for name, share in zip(names, responsibility, strict=True):
    print(f"{name}: {share:.2f}")

grid = np.linspace(-0.5, 6, 300)
curves = parts(grid[:, None])
colours = [look.BLUE, look.GREEN, look.YELLOW]
plt.stackplot(
    grid, curves.T, labels=names, colors=colours, alpha=0.6
)
plt.axvline(np.log(hours), ls=":", **look.MARK)
plt.xlabel("log সময়")
plt.ylabel("density")
plt.ylim(0, 0.55)
plt.legend(loc="upper left")
plt.show()
