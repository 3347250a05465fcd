import matplotlib.pyplot as plt
import numpy as np

import look
from shop import delivery_times, true_density

start = 12  # @param {type:"slider", min:0, max:84, step:4, label:"শুরু (ঘণ্টা)"}
width = 24  # @param {type:"slider", min:0, max:64, step:4, label:"প্রস্থ (ঘণ্টা)"}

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
edge = np.linspace(start, end, width + 1)
plt.fill_between(
    edge,
    true_density(edge),
    **look.MARK,
    alpha=0.5,
    lw=0,
    label="বেছে নেওয়া সময়",
)
plt.xlabel("ডেলিভারির সময় (ঘণ্টা)")
plt.ylabel("density")
plt.legend(loc="upper right")
plt.show()
