import hashlib
import io

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.lines import Line2D
from PIL import Image, ImageFilter

plt.rcdefaults()
figure = plt.figure()
grid = np.outer(range(5), range(5))
figure.add_subplot(121).contourf(grid)
figure.add_subplot(122, projection="3d").plot_surface(grid, grid.T, grid)
figure.suptitle(r"$\int_0^\infty \mathbb{E}[\alpha]\,dx$", weight="bold", family="serif")
figure.savefig(jpeg := io.BytesIO(), format="jpeg")
figure.savefig(io.BytesIO(), format="pdf")
pixels = Image.open(jpeg).filter(ImageFilter.BLUR).resize((50, 50)).tobytes()
print(hashlib.md5(pixels).hexdigest(), Line2D.set.__doc__)
plt.close()
