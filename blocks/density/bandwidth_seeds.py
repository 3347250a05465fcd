import matplotlib.pyplot as plt
import numpy as np

import look
from delivery import delivery_times
from smoothing import cross_validated_h

chosen = []
for seed in range(40):
    # একই দোকানের আলাদা 400টি order
    times = delivery_times(seed=seed)
    chosen.append(cross_validated_h(times))

print(f"সবচেয়ে ছোট h: {min(chosen):g}")
print(f"median h: {np.median(chosen):g}")
print(f"সবচেয়ে বড় h: {max(chosen):g}")

values, counts = np.unique(chosen, return_counts=True)
plt.bar(values, counts, width=0.4, **look.ESTIMATE)
plt.xlabel("বাছাই করা h (ঘণ্টা)")
plt.ylabel("কতটি নমুনায়")
plt.show()
