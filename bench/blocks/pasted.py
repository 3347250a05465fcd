import matplotlib.pyplot as plt
import numpy as np
from scipy import ndimage, signal
from sklearn.manifold import Isomap

angle = np.linspace(0, 9, 200)
spiral = np.c_[angle * np.cos(angle), angle * np.sin(angle)]
line = Isomap(n_components=1).fit_transform(spiral)[:, 0]
smooth = ndimage.gaussian_filter1d(spiral[:, 0], 2)
print(len(signal.find_peaks(smooth)[0]), line.shape)
plt.scatter(*spiral.T, c=line)
plt.colorbar()
plt.show()
