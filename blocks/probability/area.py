import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times, true_density

start = 12  # @param {type:"slider", min:0, max:96, step:2, label:"শুরু (ঘণ্টা)"}
width = 24  # @param {type:"slider", min:0, max:72, step:2, label:"প্রস্থ (ঘণ্টা)"}

end = start + width
part = np.linspace(start, end, 1000)
area = np.trapezoid(true_density(part), part)

whole = np.linspace(0, 300, 6000)
total = np.trapezoid(true_density(whole), whole)

times = delivery_times()
inside = (times >= start) & (times < end)

print(f"রঙিন ক্ষেত্রফল: {area:.2f}")
print(f"নমুনায় ভাগ: {inside.mean():.2f}")
print(f"মোট ক্ষেত্রফল: {total:.2f}")

grid = np.linspace(0, 170, 400)
plt.plot(
    grid,
    true_density(grid),
    **look.TRUTH,
    label="আসল density",
)
plt.fill_between(
    part[::9],
    true_density(part[::9]),
    **look.MARK,
    alpha=0.5,
    lw=0,
    label="বেছে নেওয়া সময়",
)
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
