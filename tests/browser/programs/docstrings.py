import inspect
import re
import zlib

import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from scipy import integrate, linalg, optimize, special, stats


def checksum(things):
    text = "".join(thing.__doc__ or "" for thing in things)
    return zlib.crc32(re.sub(r"array\([^)]*\) +# may vary", "", text).encode())


class Mine(plt.Line2D):
    def set_mood(self, mood):
        """Set the mood."""


for module in (plt, plt.Axes, integrate, linalg, optimize, special, stats):
    found = [getattr(module, name) for name in dir(module) if name[0] != "_"]
    print(module.__name__, checksum(filter(callable, found)))
for kind in sorted((Mine, *Artist.__subclasses__()), key=repr):
    if kind.__name__ in ("Mine", "Line2D", "Patch", "Text", "Collection", "FigureBase"):
        print(checksum([kind.set, kind.__init__]), inspect.signature(kind.set))
print(optimize.linprog([1, 2], A_ub=[[-1, -1]], b_ub=[-3]).x, optimize.milp([1]).x)
print(f"{stats.fit(stats.poisson, [2, 3, 4], [(1, 9)]).params.mu:.1f}")
stats.levy_stable.pdf_default_method = "fft-simpson"
print(
    stats.anderson(
        stats.weibull_min.rvs(2, size=50, random_state=0), "weibull_min", method="interpolate"
    ).pvalue
)
print(f"{stats.levy_stable.pdf(0.5, 1.5, 0):.6f}")
