import matplotlib.pyplot as plt
import numpy as np

from rolling import roll

times = 60  # @param {type:"slider", min:10, max:600, step:10, label:"চালের সংখ্যা"}
colour = "teal"  # @param ["teal", "orange"] {label:"রং"}

rolls = roll(times)
print(f"চালের সংখ্যা: {times}")
print(f"গড়: {rolls.mean():.2f}")

faces, counts = np.unique(rolls, return_counts=True)

# @fold ছবি আঁকা
plt.bar(faces, counts, color=colour)
plt.xlabel("যে সংখ্যা পড়েছে")
plt.ylabel("কতবার")
plt.show()
