import matplotlib.pyplot as plt
import numpy as np

from rolling import roll

times = 60  # @param {type:"slider", min:10, max:600, step:10, label:"Number of rolls"}
colour = (
    "teal"  # @param ["teal", "orange"] {label:"Colour"}
)

rolls = roll(times)
print(f"Number of rolls: {times}")
print(f"Mean: {rolls.mean():.2f}")

faces, counts = np.unique(rolls, return_counts=True)

# @fold Drawing
plt.bar(faces, counts, color=colour)
plt.xlabel("Face")
plt.ylabel("Times rolled")
plt.show()
